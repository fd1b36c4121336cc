import { nth, type Seat } from "@going-once/rules";
import type { Majority } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { signed, spoken } from "../../../i18n/format.ts";
import "./Collection.css";

interface Props {
  seat: Seat;
  numbers: readonly Majority[];
}

type Outcome = "scores" | "tied" | "outnumbered";

function outcomeOf({ scorers, leaders }: Majority, seat: Seat): Outcome {
  if (scorers.includes(seat)) return "scores";
  return leaders.includes(seat) ? "tied" : "outnumbered";
}

function describe(copies: number, card: string, outcome: Outcome): string {
  switch (outcome) {
    case "scores":
      return t({
        message: `${copies} of ${card}, scores`,
        comment: "How many cards of one number a player holds",
      });
    case "tied":
      return t`${copies} of ${card}, tied`;
    case "outnumbered":
      return t`${copies} of ${card}, outnumbered`;
  }
}

/** A seat's cards, grouped by number. Those that score stand out. */
export function Collection({ seat, numbers }: Props): ReactElement {
  const held = numbers.filter(({ copies }) => nth(copies, seat) > 0);
  if (held.length === 0)
    return (
      <p className="hg-collection soft small">
        <Trans>Nothing collected yet</Trans>
      </p>
    );
  return (
    <ul className="hg-collection plain-list">
      {held.map((majority) => {
        const { number } = majority;
        const copies = nth(majority.copies, seat);
        const outcome = outcomeOf(majority, seat);
        return (
          <li key={number} data-outcome={outcome}>
            <span className="hg-chip" data-sign={Math.sign(number)} aria-hidden="true">
              <span>{signed(number)}</span>
              {copies > 1 && <small>×{copies}</small>}
            </span>
            <span className="visually-hidden">{describe(copies, spoken(number), outcome)}</span>
          </li>
        );
      })}
    </ul>
  );
}
