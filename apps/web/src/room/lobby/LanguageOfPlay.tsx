import { LANGUAGES, languageOf } from "@going-once/languages";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { useRoom } from "../state/context.ts";

export function LanguageOfPlay(): ReactElement {
  const { room, isHost, act } = useRoom();
  const { dictionaryName } = languageOf(room.language);
  const dictionary = room.wordList?.mode === "replace" ? room.wordList.name : dictionaryName;
  return (
    <div className="field">
      <Segmented
        label={t`Language of the words`}
        options={LANGUAGES.map(({ id, name }) => ({ value: id, label: <span lang={id}>{name}</span> }))}
        value={room.language}
        onChange={(language) => act({ type: "options", game: room.game, changes: { language } })}
        disabled={!isHost}
      />
      <p className="soft small">
        <Trans>
          Dictionary: <bdi>{dictionary}</bdi>
        </Trans>
      </p>
    </div>
  );
}
