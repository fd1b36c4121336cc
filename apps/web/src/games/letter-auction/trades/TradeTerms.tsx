import { nth } from "@going-once/rules";
import {
  type Goods,
  type Hand,
  type Table,
  without,
  wordScore,
  wordsBrokenBy,
} from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { listOf } from "../../../i18n/format.ts";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import { TileRow } from "../TileRow.tsx";
import { finishedBy } from "./finished.ts";

function Side({ label, goods: { tiles, tokens } }: { label: string; goods: Goods }): ReactElement {
  return (
    <div>
      <dt className="eyebrow">{label}</dt>
      <dd>
        {tiles && <TileRow letters={tiles} size="sm" />} {tokens > 0 && <Tokens count={tokens} />}
        {!tiles && tokens === 0 && t({ message: "nothing", comment: "One side of a trade is empty" })}
      </dd>
    </div>
  );
}

function withScores(words: readonly string[], { commissions }: Hand): string {
  return listOf(words.map((word) => t`${word} (${ph({ score: wordScore(word, commissions) })} points)`));
}

function breakWarning(words: string): string {
  return t`This breaks ${words}.`;
}

function finishNote(words: string, others: string): string {
  return others ? t`This finishes ${words} if you break ${others}.` : t`This finishes ${words}.`;
}

/** A trade's terms from one player's side, with what it would cost or bring them in words. */
export function TradeTerms(props: { table: Table; hand: Hand; give: Goods; get: Goods }): ReactElement {
  const { table, hand, give, get } = props;
  const { tiles } = nth(table.bidders, hand.seat);
  const broken = wordsBrokenBy(tiles, hand.words, give.tiles, hand.commissions);
  const rack = without(tiles, give.tiles) + get.tiles;
  const kept = hand.words.filter((word) => !broken.includes(word));
  const finished = finishedBy(tiles, rack, hand, kept);
  const inTheWay = wordsBrokenBy(rack, kept, finished.join(""), hand.commissions);
  return (
    <div className="la-terms">
      <dl>
        <Side label={t`You give`} goods={give} />
        <Side label={t`You get`} goods={get} />
      </dl>
      {broken.length > 0 && <p className="la-warning bad">{breakWarning(withScores(broken, hand))}</p>}
      {finished.length > 0 && (
        <p className="la-warning good">
          {finishNote(withScores(finished, hand), withScores(inTheWay, hand))}
        </p>
      )}
    </div>
  );
}
