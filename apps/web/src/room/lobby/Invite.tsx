import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { SITE } from "../../api/site.ts";
import { copyLink } from "../../device/clipboard.ts";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { useRoom } from "../state/context.ts";
import { toast } from "../toasts/toast.ts";
import { Qr } from "./Qr.tsx";
import { Reach } from "./Reach.tsx";
import "./Invite.css";

const PEEK_FOR = 10_000;

export function Invite(): ReactElement {
  const { code, link, room, isHost } = useRoom();
  const field = useRef<HTMLInputElement>(null);
  const [isPeeking, setPeeking] = useState(false);
  useEffect(() => {
    if (!isPeeking) return;
    const timer = setTimeout(() => setPeeking(false), PEEK_FOR);
    return () => clearTimeout(timer);
  }, [isPeeking]);
  const tvLink = `${SITE}r/${code}/tv`;
  const copyButton = (
    <Button icon="copy" onClick={() => void copyLink(field.current).then(toast)}>
      <Trans>Copy link</Trans>
    </Button>
  );

  if (room.switches.hideCode && !isPeeking) {
    return (
      <div className="invite-hidden">
        <p className="call">
          <Icon name="lock" /> <Trans>The room code is hidden.</Trans>
        </p>
        {copyButton}
        {isHost && (
          <Button icon="eye" onClick={() => setPeeking(true)}>
            <Trans>Show for 10 seconds</Trans>
          </Button>
        )}
        {/* A link would show its address at a hover. */}
        <Button icon="tv" onClick={() => open(tvLink, "_blank", "noreferrer")}>
          <Trans>TV view</Trans>
        </Button>
        <input
          ref={field}
          className="visually-hidden"
          aria-label={t`Room link`}
          tabIndex={-1}
          readOnly
          value={link}
        />
      </div>
    );
  }
  return (
    <div className="invite">
      <Qr link={link} />
      <div>
        <p className="eyebrow">{room.switches.locked ? t`Room code (locked)` : t`Room code`}</p>
        <p className="invite-code display">{code}</p>
      </div>
      <div className="invite-buttons">
        {copyButton}
        {"share" in navigator && (
          // Closing the share sheet rejects, and is no fault.
          <IconButton
            icon="share"
            label={t`Share link`}
            onClick={() => navigator.share({ url: link }).catch(() => {})}
          />
        )}
      </div>
      <div className="invite-link">
        <input
          ref={field}
          aria-label={t`Room link`}
          readOnly
          value={link}
          onFocus={(event) => event.target.select()}
        />
        <a className="button" href={tvLink} target="_blank" rel="noreferrer">
          <Icon name="tv" />
          <Trans>TV view</Trans>
        </a>
      </div>
      <Reach />
      <p className="invite-tv soft">
        <Trans>On a TV, add /tv to the link.</Trans>
      </p>
    </div>
  );
}
