import type { WordListQuery, WordListRead } from "@going-once/protocol";
import type { Result } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useRef, useState } from "react";

import { useRequest } from "../../api/request.ts";
import { api } from "../../api/site.ts";
import { MOST_SAVED_WORDS, saveList } from "../../device/word-lists.ts";
import { refuse } from "../../i18n/messages.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { useRoom } from "../state/context.ts";
import { toast } from "../toasts/toast.ts";
import { ListPreview } from "./ListPreview.tsx";
import { SavedLists } from "./SavedLists.tsx";

interface Props {
  /** The room's list, if it is too long to edit. It stays unless something else is given. */
  kept: File | null;
  pasted: string;
  onPaste: (text: string) => void;
  onSaved: () => void;
}

export default function WordListForm({ kept, pasted, onPaste, onSaved }: Props): ReactElement {
  const { code, token, limits, room } = useRoom();
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState(kept);
  const [mode, setMode] = useState<WordListQuery["mode"]>(room.wordList?.mode ?? "add");
  const { busy, refusal, attempt } = useRequest();

  // A preview holds only for the list and the mode that it was made from.
  const source = file ?? pasted;
  const [last, setLast] = useState<{ source: File | string; mode: string; read: WordListRead } | null>(null);
  const read = last?.source === source && last.mode === mode ? last.read : null;

  const words = read?.words ?? 0;

  const [name, setName] = useState("");
  const fallbackName = file?.name ?? t`Your words`;
  const listName = name.trim() || fallbackName;

  async function upload(preview: boolean, column: WordListQuery["column"]): Promise<Result<WordListRead>> {
    if (!file && pasted.trim() === "") return refuse("no-list");
    // A file goes as its bytes: the server works out the encoding.
    const body = file ?? new Blob([pasted]);
    if (body.size > limits.wordListBytes)
      return refuse("too-large", { most: limits.wordListBytes / 2 ** 20 });
    return api.putWordList(code, token, body, { mode, name: listName, preview, column });
  }

  function preview(column?: WordListQuery["column"]): void {
    void attempt(
      () => upload(true, column),
      (result) => setLast({ source, mode, read: result }),
    );
  }

  /** Keeps the words that were taken, so that next time there is no file to find and no column to choose. */
  async function keepOnDevice(): Promise<void> {
    const taken = await api.wordList(code, token);
    if (taken.ok) saveList({ name: listName, mode, text: taken.value.text });
  }

  function confirm({ columns }: WordListRead): void {
    void attempt(
      async () => {
        const used = await upload(false, columns?.read);
        if (used.ok && used.value.words <= MOST_SAVED_WORDS) await keepOnDevice();
        return used;
      },
      ({ words }) => {
        toast(
          plural(words, { one: "The room now has your # word.", other: "The room now has your # words." }),
        );
        onSaved();
      },
    );
  }

  function paste(text: string): void {
    onPaste(text);
    setFile(null);
    if (picker.current) picker.current.value = "";
  }

  return (
    <form
      className="word-list column"
      onSubmit={(event) => {
        event.preventDefault();
        if (read) confirm(read);
        else preview();
      }}
    >
      {room.wordList && (
        <p className="well small">
          {kept
            ? t`Your list is too long to edit here. Anything that you paste or choose takes its place.`
            : t`Edit your list here. A file takes its place.`}
        </p>
      )}
      <SavedLists
        onPick={(list) => {
          paste(list.text);
          setName(list.name);
          setMode(list.mode);
        }}
      />
      <div className="field">
        <label className="eyebrow" htmlFor="word-list-text">
          <Trans>Paste your words</Trans>
        </label>
        <textarea
          id="word-list-text"
          rows={4}
          placeholder={t`One a line, or with commas between`}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          value={pasted}
          onChange={(event) => paste(event.target.value)}
        />
      </div>
      <label className="field">
        <span className="eyebrow">
          <Trans>Or choose a file</Trans>
        </span>
        <input
          ref={picker}
          type="file"
          aria-describedby="word-list-kinds"
          onChange={(event) => {
            setFile(event.target.files?.[0] ?? null);
            setName("");
          }}
        />
      </label>
      <p id="word-list-kinds" className="soft small">
        <Trans>Text, CSV, Excel (.xlsx) or Word (.docx).</Trans>
      </p>
      <Segmented
        label={t`What the list does`}
        options={[
          { value: "add", label: t`Add`, hint: t`to the dictionary` },
          { value: "replace", label: t`Replace`, hint: t`only these count` },
        ]}
        value={mode}
        onChange={setMode}
      />
      {refusal && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
      {read && <ListPreview read={read} onColumn={(column) => preview(column)} />}
      {read && (
        <label className="field">
          <span className="eyebrow">
            <Trans>Name this list, to find it next time</Trans>
          </span>
          <input
            value={name}
            maxLength={80}
            placeholder={fallbackName}
            onChange={(event) => setName(event.target.value)}
          />
        </label>
      )}
      <Button type="submit" variant="primary" aria-disabled={busy}>
        {read ? <Plural value={words} one="Use # word" other="Use # words" /> : t`Preview`}
      </Button>
    </form>
  );
}
