// The finale's count: the purses, and then the words.
import { nth, sum } from "@going-once/rules";
import type { Table } from "@going-once/rules/letter-auction";
import { plural, selectOrdinal, t } from "@lingui/core/macro";
import { listOf } from "../../../i18n/format.ts";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import type { FinaleStep } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import { placeOf, ranked } from "../../shared/places.ts";
import type { Players } from "../props.ts";
import { RevealedWords, WordCaption } from "./RevealedWords.tsx";
import { endOf, resultsOf, type Scored, type SeatResult } from "./result.ts";
import { type Reveal, revealsOf } from "./reveals.ts";

const MS = { purses: 2800, word: 2300, last: 4200 };

/** In lower case, or a voice would spell it out. */
const aloud = (word: string): string => word.toLowerCase();

function pursesStep(results: readonly SeatResult[], { options }: Table): FinaleStep {
  const { tokensPerPoint } = options;
  const rate = plural(tokensPerPoint, {
    one: "Each token kept is a point.",
    other: "Every # tokens kept make a point.",
  });
  return {
    ms: MS.purses,
    heading: t`First, the purses`,
    seats: [],
    picture: (
      <p className="la-purses pop">
        <Tokens count={sum(results.map(({ tokens }) => tokens))} />
      </p>
    ),
    caption: rate,
    spoken: t`First, the purses.`,
    scores: results.map(({ forTokens }) => forTokens),
    sound: "bid",
  };
}

function wordText({ word: played, points, isCommission }: Scored): string {
  const word = aloud(played);
  return isCommission ? t`${word}, a commission, ${points}` : `${word}, ${points}`;
}

function revealText({ words, missed }: Reveal): string {
  const commissions = listOf(missed.map(({ word }) => aloud(word)));
  const parts = [...words.map(wordText), ...(missed.length > 0 ? [t`missed ${commissions}`] : [])];
  return parts.length > 0 ? parts.join("; ") : t`no words`;
}

/** Only the best word, or one miss. */
function briefly(reveal: Reveal): Reveal {
  const words = reveal.words.slice(-1);
  return { ...reveal, words, missed: words.length > 0 ? [] : reveal.missed.slice(0, 1) };
}

function headingOf({ seat, isDuel }: Reveal, scores: readonly number[]): string {
  if (isDuel) return scores.length > 2 ? t`The last two` : t`Head to head`;
  const place = placeOf(scores, seat);
  return selectOrdinal(place, { one: "#st place", two: "#nd place", few: "#rd place", other: "#th place" });
}

export function count(table: Table, players: Players, mostMs: number): FinaleStep[] {
  const { scores: final } = endOf(table).tally;
  const results = resultsOf(table);
  const most = Math.floor((mostMs - MS.purses - MS.last) / MS.word) + 1;
  const reveals = revealsOf(
    ranked(final).map((seat) => nth(results, seat)),
    most,
    (seat) => nth(players, seat).bot,
  );
  const steps = reveals.map((reveal, at): FinaleStep => {
    const { seat, words } = reveal;
    const out = reveals.slice(0, at + 1);
    const isLast = at === reveals.length - 1;
    const who = reveals[at - 1]?.seat === seat ? "" : `${nameOf(players, seat)}: `;
    return {
      ms: isLast ? MS.last : MS.word,
      heading: isLast ? t`And the last word` : headingOf(reveal, final),
      seats: [seat],
      picture: <RevealedWords {...reveal} language={table.rules.language} />,
      caption: <WordCaption {...reveal} language={table.rules.language} />,
      spoken: `${who}${revealText(reveal)}.`,
      brief: `${who}${revealText(briefly(reveal))}.`,
      scores: results.map(
        (result) =>
          result.forTokens +
          sum(
            out.flatMap((each) => (each.seat === result.seat ? each.words.map(({ points }) => points) : [])),
          ),
      ),
      sound: words.length > 0 ? "word" : "miss",
    };
  });
  return [pursesStep(results, table), ...steps];
}
