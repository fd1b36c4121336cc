import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { makeRecordFile, readRecordFile } from "../../device/record/file.ts";
import { askToPersist, myBelongings, takeIn } from "../../device/record/stored.ts";
import { saveFile } from "../../device/save-file.ts";
import { storageWorks } from "../../device/storage.ts";
import { listOf } from "../../i18n/format.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";

function loadedText({ games, days, replaced }: ReturnType<typeof takeIn>): string {
  const news = [
    games > 0 && plural(games, { one: "# more game", other: "# more games" }),
    days > 0 && plural(days, { one: "# daily result", other: "# daily results" }),
  ].filter((each) => each !== false);
  const added = listOf(news);
  if (replaced === 0)
    return added ? t`Loaded: ${added}.` : t`Loaded. This device had all of those games already.`;
  const change = plural(replaced, {
    one: "An earlier first try in the file has replaced # daily result on this device.",
    other: "Earlier first tries in the file have replaced # daily results on this device.",
  });
  return added ? `${t`Loaded: ${added}.`} ${change}` : change;
}

/** Why the record is worth saving, and the ways to save and load it. */
export function Keeping({ isEmpty }: { isEmpty: boolean }): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ loaded: "", problem: "" });
  const [isPersisted, setPersisted] = useState(false);
  const [works] = useState(storageWorks);
  useEffect(() => {
    if (!isEmpty) void askToPersist().then(setPersisted);
  }, [isEmpty]);

  async function load(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readRecordFile(file);
    // Or the same file could not be chosen again.
    input.value = "";
    setOutcome(
      read.ok
        ? { loaded: loadedText(takeIn(read.value)), problem: "" }
        : { loaded: "", problem: worded(read) },
    );
  }

  return (
    <section className="record-wide paper framed column" aria-labelledby="record-keeping">
      <h2 id="record-keeping">
        <Trans>Keep it safe</Trans>
      </h2>
      <p>
        <Trans>
          There is no account, so your record is on this device alone. Safari clears a site’s storage after a
          week away, so save a file now and then.
        </Trans>{" "}
        {isPersisted && <Trans>This browser has agreed to keep it.</Trans>}
      </p>
      {!works && (
        <p className="bad">
          <Trans>This browser blocks storage, so your record lasts only until this tab closes.</Trans>
        </p>
      )}
      <div className="tools">
        <Button icon="download" disabled={isEmpty} onClick={() => saveFile(makeRecordFile(myBelongings()))}>
          <Trans>Save to a file</Trans>
        </Button>
        <Button icon="share" onClick={() => picker.current?.click()}>
          <Trans>Load from a file</Trans>
        </Button>
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => void load(event.currentTarget)} />
      <div>
        <p className="good" role="status">
          {outcome.loaded}
        </p>
        <p className="bad" role="alert">
          {outcome.problem}
        </p>
        <p className="soft small">
          <Trans>
            Loading adds to what is here, and counts no game twice. In a room, <b>Move to another device</b>{" "}
            takes your record along too.
          </Trans>
        </p>
      </div>
    </section>
  );
}
