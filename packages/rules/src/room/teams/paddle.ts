import type { PersonId } from "../model/state.ts";

export interface Teammate {
  readonly id: PersonId;
  readonly online: boolean;
  readonly away: boolean;
}

/**
 * Who holds a team's paddle on this turn. Those who are away have no turn. The turn of somebody who has only just
 * dropped goes to the next in line, so that a reload moves nobody else's.
 */
export function paddleHolder(team: readonly Teammate[], turn: number): PersonId | null {
  const line = team.filter(({ away }) => !away);
  const first = turn % line.length;
  return [...line.slice(first), ...line.slice(0, first)].find(({ online }) => online)?.id ?? null;
}
