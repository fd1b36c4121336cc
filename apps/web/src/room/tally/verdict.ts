import type { Tally } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import type { SeatedPlayer } from "../../games/screens.ts";
import { listOf, signed } from "../../i18n/format.ts";

const MOST_NAMED = 3;

/** To follow the verdict. */
export function pointsOf({ scores, winners }: Tally): string {
  const best = scores[winners[0] ?? 0] ?? 0;
  const points = signed(best);
  return plural(
    { magnitude: Math.abs(best) },
    { one: `with ${points} point`, other: `with ${points} points` },
  );
}

export function verdictOf({ winners, early }: Tally, players: readonly SeatedPlayer[]): string {
  if (early) return t`The game was ended early`;
  const names = players.filter((_, seat) => winners.includes(seat)).map(({ name }) => name);
  const count = names.length;
  if (count === 0) return t`Nobody was left to win`;
  if (count > MOST_NAMED) return plural(count, { other: "# players share the win" });
  const who = listOf(names);
  return plural(count, { one: `${who} wins`, other: `${who} share the win` });
}
