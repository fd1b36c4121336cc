// The finale's count: from the worst number to the best, so that the winner shows last.
import { nth, sum } from "@going-once/rules";
import type { Majority, Table } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { commaList, spoken } from "../../../i18n/format.ts";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { PlayingCard } from "../../../ui/pieces/PlayingCard.tsx";
import type { FinaleStep, SeatedPlayer } from "../../screens.ts";
import { nameOf, nameOrYou } from "../../shared/names.ts";
import { standingOf } from "../scores/standing.ts";
import { gain } from "../wording.ts";
import "./count.css";

type Players = readonly SeatedPlayer[];

const MS = { number: 2200, last: 3400 };

function scorersText({ scorers }: Majority, players: Players, points: string): string {
  const [first, ...others] = scorers;
  if (first === undefined) return t`A tie: nobody scores it.`;
  const includesYou = scorers.some((seat) => nth(players, seat).you);
  if (others.length === 0) {
    const name = nameOf(players, first);
    return includesYou
      ? t`You score ${points}.`
      : t({ message: `${name} scores ${points}.`, comment: "The points have a sign: +5 or −3" });
  }
  const names = commaList(scorers.map((seat) => nameOrYou(players, seat)));
  return includesYou
    ? t({ message: `${names} tie: ${points} each`, context: "the names include you" })
    : t`${names} tie: ${points} each`;
}

/** A number, and how many of it each holder has. */
export function Holders({ number, copies, scorers }: Majority): ReactElement {
  const holders = [...copies.keys()]
    .filter((seat) => nth(copies, seat) > 0)
    .sort((a, b) => nth(copies, b) - nth(copies, a));
  return (
    <div className="hg-count">
      <PlayingCard value={number} flipIn />
      <ul className="plain-list" data-many={holders.length > 4 || undefined}>
        {holders.map((seat) => (
          <li key={seat} className={scorers.includes(seat) ? "well lit" : "well"}>
            <SeatEmblem seat={seat} /> ×{copies[seat]}
          </li>
        ))}
      </ul>
    </div>
  );
}

function headingOf({ number }: Majority, isLast: boolean): string {
  if (isLast) return t`And the last number`;
  return number < 0 ? t`First, the bad news` : t`Now the good news`;
}

export function count(table: Table, players: Players): FinaleStep[] {
  const held = standingOf(table).numbers.filter(({ leaders }) => leaders.length > 0);
  return held.map((majority, at) => {
    const { number, scorers } = majority;
    const counted = held.slice(0, at + 1);
    const isLast = at === held.length - 1;
    const said = scorersText(majority, players, spoken(number));
    return {
      ms: isLast ? MS.last : MS.number,
      heading: headingOf(majority, isLast),
      seats: scorers,
      picture: <Holders {...majority} />,
      caption: scorersText(majority, players, gain(number)),
      spoken: scorers.length > 0 ? said : `${spoken(number)}. ${said}`,
      scores: players.map((_, seat) =>
        sum(counted.map((each) => (each.scorers.includes(seat) ? each.number : 0))),
      ),
      sound: number > 0 ? "word" : "outbid",
    };
  });
}
