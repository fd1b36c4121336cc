import { isolate } from "@going-once/rules";
import type { RoomView } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useRef, useState } from "react";
import { api } from "../../api/site.ts";
import { withMessages } from "../../games/registry.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { ConfirmButton } from "../../ui/controls/ConfirmButton.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { showRefusal, useRoom } from "../state/context.ts";

const WordListForm = lazy(() => withMessages(() => import("./WordListForm.tsx")));

/** A longer list would make the text field crawl. */
const MOST_EDITED = 20_000;

export function describeList({ name, words, mode }: NonNullable<RoomView["wordList"]>): string {
  const listName = isolate(name);
  return mode === "add"
    ? t`${listName}: ${plural(words, { one: "# word", other: "# words" })}, added to the dictionary.`
    : t`${listName}: ${plural(words, { one: "# word", other: "# words" })}, in place of the dictionary.`;
}

export function OwnWords(): ReactElement {
  const { code, token, room, isHost, act } = useRoom();
  const { wordList } = room;
  const words = wordList?.words ?? 0;
  const [isChoosing, setChoosing] = useState(false);
  // Kept here, so that a stray tap outside the sheet does not lose a typed list.
  const [pasted, setPasted] = useState("");
  const [kept, setKept] = useState<File | null>(null);
  const loaded = useRef<string | null>(null);
  const close = (): void => setChoosing(false);

  /** Opens on the room's list, which may have come from a file or from another device. */
  async function open(): Promise<void> {
    if (wordList && loaded.current !== wordList.id) {
      const current = await api.wordList(code, token);
      if (!current.ok) return showRefusal(current);
      const { text } = current.value;
      const isLong = wordList.words > MOST_EDITED;
      setKept(isLong ? new File([text], wordList.name) : null);
      setPasted(isLong ? "" : text);
      loaded.current = wordList.id;
    }
    setChoosing(true);
  }

  return (
    <details className="lobby-fold" open={room.isClass}>
      <summary>
        <Trans>Words of your own</Trans>{" "}
        <span className="soft small">
          {wordList && <Plural value={words} one="# word" other="# words" />}
        </span>
      </summary>
      <div className="column">
        <p className="small">
          {wordList
            ? describeList(wordList)
            : t`The room uses the standard dictionary. The host can add words to it, or replace it.`}
        </p>
        {isHost && (
          <div className="tools">
            <Button icon="plus" onClick={() => void open()}>
              {wordList ? t`Change the list` : t`Add a list`}
            </Button>
            {wordList && (
              <ConfirmButton
                label={t`Drop the list`}
                icon="close"
                question={t`Drop your word list?`}
                yes={t`Drop it`}
                onConfirm={() => act({ type: "drop-word-list" })}
              >
                <Trans>The room goes back to the standard dictionary.</Trans>
              </ConfirmButton>
            )}
          </div>
        )}
      </div>
      <Sheet open={isChoosing && isHost} title={t`Words of your own`} onClose={close}>
        <Suspense fallback={<Loading />}>
          <WordListForm kept={wordList && kept} pasted={pasted} onPaste={setPasted} onSaved={close} />
        </Suspense>
      </Sheet>
    </details>
  );
}
