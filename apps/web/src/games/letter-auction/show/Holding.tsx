import { nth } from "@going-once/rules";
import type { LetterAuction } from "@going-once/rules/letter-auction";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import type { SeatProps } from "../../screens.ts";
import { resultsOf, type Scored } from "./result.ts";
import { WordTiles } from "./WordTiles.tsx";
import "./Holding.css";

interface Props {
  words: readonly Scored[];
  language: string;
  /** A last line. */
  children?: ReactNode;
}

/** Words and their points in a narrow column, the best first. */
export function WordColumn({ words, language, children }: Props): ReactElement {
  return (
    <ul className="la-holding plain-list">
      {words
        .toSorted((a, b) => b.points - a.points)
        .map((each) => (
          <li key={each.word}>
            <WordTiles {...each} language={language} /> <b>{each.points}</b>
          </li>
        ))}
      {words.length === 0 && (
        <li className="soft">
          <Trans>No words</Trans>
        </li>
      )}
      {children}
    </ul>
  );
}

export function Holding({ table, seat }: SeatProps<LetterAuction>): ReactElement {
  const { words, tokens, forTokens } = nth(resultsOf(table), seat);
  return (
    <WordColumn words={words} language={table.rules.language}>
      <li>
        <Tokens count={tokens} /> <b>{forTokens}</b>
      </li>
    </WordColumn>
  );
}
