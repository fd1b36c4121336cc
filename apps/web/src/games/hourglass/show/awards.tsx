import { nth } from "@going-once/rules";
import type { Majority, Pick, Table } from "@going-once/rules/hourglass";
import { plural, t } from "@lingui/core/macro";
import { signed } from "../../../i18n/format.ts";
import { PlayingCard } from "../../../ui/pieces/PlayingCard.tsx";
import type { Award, SeatedPlayer } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import { changeFrom, standingOf } from "../scores/standing.ts";
import { face } from "../wording.ts";
import { Holders } from "./count.tsx";

type Players = readonly SeatedPlayer[];

const MOST_AWARDS = 3;

function forPick(title: string, text: string, { seat, cards, bid }: Pick): Award {
  const picture = (
    <div className="hg-award-cards">
      {[...cards, bid].map((card) => (
        <PlayingCard key={card} {...face(card)} flipIn />
      ))}
    </div>
  );
  return { title, seats: [seat], text, picture };
}

function bestAndWorst(table: Table, players: Players): Award[] {
  const picks = table.picks
    .map((pick) => ({ pick, name: nameOf(players, pick.seat), change: changeFrom(table, pick) }))
    .sort((a, b) => b.change - a.change);
  const best = picks.slice(0, 1).filter(({ change }) => change > 0);
  const worst = picks.slice(-1).filter(({ change }) => change < 0);
  return [
    ...best.map(({ pick, name, change }) =>
      forPick(
        t`The haul`,
        plural(change, {
          one: `One pick brought ${name} # point.`,
          other: `One pick brought ${name} # points.`,
        }),
        pick,
      ),
    ),
    ...worst.map(({ pick, name, change }) =>
      forPick(
        t`The booby trap`,
        plural(
          { change: -change },
          { one: `One pick cost ${name} # point.`, other: `One pick cost ${name} # points.` },
        ),
        pick,
      ),
    ),
  ];
}

/** Of these numbers, the first that a seat held, and was one copy short of leading. */
function nearMiss(
  numbers: readonly Majority[],
  players: Players,
  wording: (name: string, rival: string, number: string) => [string, string],
): Award[] {
  return numbers
    .flatMap((majority) => {
      const { copies, scorers } = majority;
      const seat = copies.findIndex((count) => count > 0 && count === Math.max(...copies) - 1);
      if (seat < 0 || scorers.length !== 1) return [];
      const rival = nth(scorers, 0);
      const [title, text] = wording(nameOf(players, seat), nameOf(players, rival), signed(majority.number));
      return [{ title, seats: [seat, rival], text, picture: <Holders {...majority} /> }];
    })
    .slice(0, 1);
}

export function awards(table: Table, players: Players): Award[] {
  const { numbers } = standingOf(table);
  const good = numbers.filter(({ number }) => number > 0).reverse();
  const bad = numbers.filter(({ number }) => number < 0);
  return [
    ...bestAndWorst(table, players),
    ...nearMiss(good, players, (name, rival, number) => [
      t`The one that got away`,
      t`${name} was one card short on the ${number}. ${rival} had it.`,
    ]),
    ...nearMiss(bad, players, (name, rival, number) => [
      t`The narrow escape`,
      t`${name} dodged the ${number} by one card. Thank you, ${rival}!`,
    ]),
  ].slice(0, MOST_AWARDS);
}
