import { indexesOfMost, nth } from "@going-once/rules";
import type { Sale, Table } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import type { Award } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import type { Players } from "../props.ts";
import { extremes, type Priced, pricedSales, profitOf } from "../purchases.ts";
import { TileRow } from "../TileRow.tsx";
import { spelled } from "../wording.ts";
import { endOf, resultsOf, type SeatResult } from "./result.ts";
import "./RevealedWords.css";

const MOST_AWARDS = 3;

function lotPicture({ tiles, price }: Sale): ReactElement {
  return (
    <>
      <TileRow className="la-large" letters={tiles} />
      <p className="la-gain">
        <b>
          <Tokens count={price} />
        </b>
      </p>
    </>
  );
}

function saleText(
  { tiles, seat, price, cost, earned }: Priced & { earned: number },
  players: Players,
): string {
  const name = nameOf(players, seat);
  const letters = spelled(tiles);
  const points = Math.round(earned);
  const paid = plural(price, {
    0: `${name} got ${letters} for nothing.`,
    one: `${name} paid # token for ${letters}.`,
    other: `${name} paid # tokens for ${letters}.`,
  });
  const spent = Math.round(cost);
  return `${paid} ${t`In points, that cost ${spent} and earned ${points}.`}`;
}

function bargainAndFolly(table: Table, players: Players): Award[] {
  const { words, commissions } = endOf(table);
  const made = words.map((each, seat) => ({ words: each, commissions: nth(commissions, seat) }));
  const found = extremes(pricedSales(table, made));
  if (!found) return [];
  const { best, worst } = found;
  const award = (title: string, sale: typeof best): Award => ({
    title,
    seats: [sale.seat],
    text: saleText(sale, players),
    picture: lotPicture(sale),
  });
  return [
    ...(profitOf(best) > 0 ? [award(t`The bargain`, best)] : []),
    ...(profitOf(worst) < 0 ? [award(t`The folly`, worst)] : []),
  ];
}

/** The commission that was one letter short. A rival who never used that letter makes the best story. */
function gotAway(results: readonly SeatResult[], { bidders }: Table, players: Players): Award[] {
  const near = results.flatMap(({ seat, missed }) =>
    missed.flatMap(({ word, missing }) => {
      const holders = results.filter(
        (other) => other.seat !== seat && nth(bidders, other.seat).tiles.includes(missing),
      );
      const idle = holders.find(({ unused }) => unused.includes(missing));
      const holder = idle ?? holders[0];
      return missing.length === 1 && holder
        ? [{ seat, word, missing, holder: holder.seat, isIdle: !!idle }]
        : [];
    }),
  );
  const [nearest] = near.sort((a, b) => Number(b.isIdle) - Number(a.isIdle) || b.word.length - a.word.length);
  if (!nearest) return [];
  const { seat, word, missing: letter, isIdle } = nearest;
  const name = nameOf(players, seat);
  const rival = nameOf(players, nearest.holder);
  const text = isIdle
    ? t`${name} needed one ${letter} for ${word}. ${rival} had it, and never used it!`
    : t`${name} needed one ${letter} for ${word}. ${rival} had it.`;
  const picture = <TileRow className="la-large" letters={word} word missing={letter} />;
  return [{ title: t`The one that got away`, seats: [seat, nearest.holder], text, picture }];
}

function longestWord(results: readonly SeatResult[], players: Players): Award[] {
  const all = results.flatMap(({ seat, words }) => words.map(({ word }) => ({ seat, word })));
  const [longest] = all.sort((a, b) => b.word.length - a.word.length);
  if (!longest) return [];
  const { seat, word } = longest;
  const name = nameOf(players, seat);
  const picture = <TileRow className="la-large" letters={word} word />;
  return [
    {
      title: t`The mouthful`,
      seats: [seat],
      text: t`Nobody made a longer word than ${word}, by ${name}.`,
      picture,
    },
  ];
}

function fullestPurse(results: readonly SeatResult[], players: Players): Award[] {
  const [seat, ...others] = indexesOfMost(results.map(({ tokens }) => tokens));
  if (seat === undefined || others.length > 0) return [];
  const { tokens } = nth(results, seat);
  const name = nameOf(players, seat);
  const text = plural(tokens, {
    one: `${name} goes home with # token.`,
    other: `${name} goes home with # tokens.`,
  });
  const picture = (
    <p className="la-purses pop">
      <Tokens count={tokens} />
    </p>
  );
  return [{ title: t`The piggy bank`, seats: [seat], text, picture }];
}

/** The last two are for a game that lacks one of the others. */
export function awards(table: Table, players: Players): Award[] {
  const results = resultsOf(table);
  return [
    ...bargainAndFolly(table, players),
    ...gotAway(results, table, players),
    ...longestWord(results, players),
    ...fullestPurse(results, players),
  ].slice(0, MOST_AWARDS);
}
