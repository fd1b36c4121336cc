import { type CrowdOutcome, isolate, type Seat, type Tally } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";

export function backingVerdict(player: string, seat: Seat, { early, winners }: Tally): string {
  const name = isolate(player);
  if (early) return t`You backed ${name}, but the game was stopped.`;
  return winners.includes(seat)
    ? t`You backed ${name}, and you were right!`
    : t`You backed ${name}. Not this time.`;
}

export function rackVerdict(player: string, outcome: CrowdOutcome | null): string {
  const name = isolate(player);
  if (!outcome) return t`You took on ${name}, and had no word at the end.`;
  const gap = Math.abs(outcome.points - outcome.theirs);
  if (gap === 0) return t`You matched ${name}, point for point.`;
  return outcome.points > outcome.theirs
    ? t`You beat ${name} by ${plural(gap, { one: "# point", other: "# points" })}!`
    : t`${name} beat you by ${plural(gap, { one: "# point", other: "# points" })}.`;
}
