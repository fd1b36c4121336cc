import { t } from "@lingui/core/macro";
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from "react";
import { api, SITE } from "../../../api/site.ts";
import { copy } from "../../../device/clipboard.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import "./deals.css";

/** Draws a question that must be answered before anything is sent. */
export type AskFirst = (onAnswered: () => void) => ReactNode;

interface Props {
  label: string;
  /** Names the text, for a screen reader. */
  title: string;
  lines: readonly string[];
  /** Within the site. Its link is the last line. */
  path: string;
  /** The text shows from the start, and the button stands out. */
  isMain?: boolean;
  /** Says what the text's signs mean. */
  legend?: string;
  askFirst?: AskFirst;
  /** Another `Share`, whose button goes beside this one's. */
  children?: ReactNode;
}

/** Sends a few lines and a link: by the share sheet on a phone, and otherwise by the clipboard. */
export function Share(props: Props): ReactElement {
  const { label, title, lines, path, isMain = false, legend, askFirst, children } = props;
  const button = useRef<HTMLButtonElement>(null);
  const [isAsking, setAsking] = useState(false);
  const field = useRef<HTMLTextAreaElement>(null);
  const [site, setSite] = useState(SITE);
  const [news, setNews] = useState("");
  useEffect(() => void api.shareableSite().then(setSite), []);
  const text = [...lines, site + path].join("\n");

  async function share(): Promise<void> {
    try {
      if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text }))
        return await navigator.share({ text });
    } catch (error) {
      // The person closed the sheet.
      if (error instanceof DOMException && error.code === error.ABORT_ERR) return;
    }
    if (!field.current) return;
    // The older way to copy needs it on the page at once.
    field.current.hidden = false;
    setNews(
      (await copy(field.current))
        ? t`Copied. Paste it to a friend.`
        : t`The text is selected: copy it from there.`,
    );
  }

  return (
    <div className="deal-share">
      <Button
        variant={isMain ? "primary" : "secondary"}
        icon="share"
        ref={button}
        onClick={() => (askFirst ? setAsking(!isAsking) : void share())}
      >
        {label}
      </Button>
      {children}
      {isAsking &&
        askFirst?.(() => {
          button.current?.focus();
          void share();
        })}
      <p className="small" role="status">
        {news}
      </p>
      <textarea
        ref={field}
        aria-label={title}
        readOnly
        hidden={!isMain && news === ""}
        rows={lines.length + (isMain ? 1 : 3)}
        value={text}
      />
      {legend && <p className="soft small">{legend}</p>}
    </div>
  );
}
