import { isolate } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { usePreference } from "../../device/preference.ts";
import { forgetList, type SavedList, savedLists } from "../../device/word-lists.ts";
import { commaList } from "../../i18n/format.ts";
import { IconButton } from "../../ui/controls/Button.tsx";
import { Confirm } from "../../ui/controls/Confirm.tsx";
import "./SavedLists.css";

export function SavedLists({ onPick }: { onPick: (list: SavedList) => void }): ReactElement | null {
  const [lists] = usePreference(savedLists);
  const [doomed, setDoomed] = useState<SavedList | null>(null);
  if (lists.length === 0) return null;
  return (
    <section className="field" aria-label={t`Lists on this device`}>
      <h3 className="eyebrow">
        <Trans>Lists on this device</Trans>
      </h3>
      <ul className="saved-lists plain-list">
        {lists.map((list) => {
          const words = list.text.split("\n");
          const [name, count, first] = [isolate(list.name), words.length, commaList(words.slice(0, 3))];
          return (
            <li key={list.text}>
              <button type="button" className="button" onClick={() => onPick(list)}>
                <b>{name}</b>
                <span className="small">
                  {plural(count, { one: `# word: ${first}`, other: `# words: ${first}…` })}
                </span>
              </button>
              <IconButton icon="close" label={t`Forget ${name}`} onClick={() => setDoomed(list)} />
            </li>
          );
        })}
      </ul>
      <Confirm
        danger
        open={doomed !== null}
        title={t`Forget this list?`}
        yes={t`Forget it`}
        onYes={() => doomed && forgetList(doomed)}
        onClose={() => setDoomed(null)}
      >
        <Trans>It goes from this device. A room that uses it keeps it.</Trans>
      </Confirm>
    </section>
  );
}
