import { type Commission, wordScore } from "@going-once/rules/letter-auction";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { WordWithMeaning } from "../meanings/WordWithMeaning.tsx";

interface Props {
  words: readonly string[];
  commissions: readonly Commission[];
  label: string;
  language: string;
}

export function WordList({ words, commissions, label, language }: Props): ReactElement {
  if (words.length === 0)
    return (
      <p className="soft small">
        <Trans>No words</Trans>
      </p>
    );
  return (
    <ul className="lr-words plain-list" aria-label={label}>
      {words.map((word) => (
        <li key={word} className="leader">
          <b>
            <WordWithMeaning word={word} language={language} />
            {commissions.some((each) => each.word === word) && (
              <small className="soft">
                {" "}
                <Trans>commission</Trans>
              </small>
            )}
          </b>{" "}
          <span>{wordScore(word, commissions)}</span>
        </li>
      ))}
    </ul>
  );
}
