// The arithmetic of teams: dealing people into them, and keeping them whole as people come and go.
import { times } from "../../core/lists.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { PersonId, Team } from "../model/state.ts";
import { plainName } from "../people/people.ts";

/** The fewest teams that hold these players, and the most that they and the table allow. */
export function teamRange(players: number, seats: number): { least: number; most: number } {
  const most = Math.min(players, seats);
  return { least: Math.min(most, Math.max(1, Math.ceil(players / ROOM_DEFAULTS.peopleASeat))), most };
}

/** The smallest teams that fit the table, and no more of them than that size needs. */
export function evenTeamCount(players: number, seats: number): number {
  if (players === 0 || seats === 0) return 0;
  return Math.ceil(players / Math.ceil(players / seats));
}

export function freeTeamName(teams: readonly Team[], id: number): string {
  const isFree = (name: string): boolean => !teams.some((team) => plainName(team.name) === plainName(name));
  return ROOM_DEFAULTS.teamNames.find(isFree) ?? String(id);
}

/** Adds an empty team. `made` is how many teams the room has had before these. */
function withNewTeam(teams: readonly Team[], made: number): Team[] {
  const id = Math.max(made, ...teams.map((team) => team.id)) + 1;
  return [...teams, { id, name: freeTeamName(teams, id), people: [], wins: 0 }];
}

/** This many teams with nobody in them. The first keep the names that they had. */
export function emptyTeams(count: number, earlier: readonly Team[], made: number): Team[] {
  const kept = earlier.slice(0, count).map((team): Team => ({ ...team, people: [], wins: 0 }));
  return times(count - kept.length, () => null).reduce((teams) => withNewTeam(teams, made), kept);
}

/** The first of the smallest, if it has room. */
export function smallest<Group extends { readonly people: readonly PersonId[] }>(
  groups: readonly Group[],
): Group | undefined {
  return groups
    .filter(({ people }) => people.length < ROOM_DEFAULTS.peopleASeat)
    .sort((a, b) => a.people.length - b.people.length)[0];
}

/** Takes a person out of whichever team they were in. */
export function withMember(teams: readonly Team[], id: number, person: PersonId): Team[] {
  return teams.map((team) => {
    const others = team.people.filter((other) => other !== person);
    return { ...team, people: team.id === id ? [...others, person] : others };
  });
}

/**
 * The teams with exactly these players in them, as far as the seats allow. A player who has no team joins the
 * smallest, and starts a new one only when all are full.
 */
export function fitted(
  teams: readonly Team[],
  players: readonly PersonId[],
  seats: number,
  made: number,
): Team[] {
  const kept = teams.map((team) => ({ ...team, people: team.people.filter((id) => players.includes(id)) }));
  const staying = kept.toSorted((a, b) => b.people.length - a.people.length).slice(0, seats);
  let all: Team[] = kept.filter((team) => staying.includes(team));
  for (const player of players) {
    if (all.some(({ people }) => people.includes(player))) continue;
    if (!smallest(all) && all.length < seats) all = withNewTeam(all, made);
    const team = smallest(all);
    if (team) all = withMember(all, team.id, player);
  }
  return all;
}
