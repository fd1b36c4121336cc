// What leaves the server about a room, built field by field.

import type { Tally } from "../core/game.ts";
import type { Message } from "../core/message.ts";
import type { RoleId, Seat } from "../core/participants.ts";
import type { GameId } from "../games/ids.ts";
import { GAMES } from "../games/registry.ts";
import type { KnownDeal } from "../record/known-deal.ts";
import { creditedPlayer, holdersOf, type SeatHolders, seatPlayer } from "../record/seat-history.ts";
import { placesToDraw } from "./lobby/draw.ts";
import { teamRange } from "./lobby/grouping.ts";
import { isTableFull, lineupOf, optionsIn, settingsOf, teamPlayersOf, teamsOf } from "./lobby/lineup.ts";
import { awaitedIn } from "./match/briefing.ts";
import { isTvPlayingSound } from "./match/show.ts";
import { soloistOf } from "./match/stops.ts";
import { ROOM_DEFAULTS } from "./model/defaults.ts";
import type {
  Claim,
  Clock,
  Match,
  PastGame,
  Person,
  PersonId,
  RoleHolders,
  Room,
  ServerTime,
  Team,
} from "./model/state.ts";
import { personOf, seatOf, takesPart } from "./people/people.ts";

export type RoomPhase = "lobby" | "playing" | "tally";

export interface PersonView
  extends Pick<Person, "id" | "name" | "kind" | "level" | "wish" | "wantsSeat" | "away" | "wins"> {
  /** A bot always is. */
  readonly online: boolean;
}

export interface RoomView
  extends Pick<
    Room,
    "game" | "switches" | "isClass" | "language" | "wordList" | "chat" | "reaction" | "reactions"
  > {
  readonly phase: RoomPhase;
  /** A big screen is connected and playing sound, so other devices play only their own cues. */
  readonly tvSound: boolean;
  /** Requests to move to a new device, which wait for the host. */
  readonly claims: readonly Omit<Claim, "tokenHash">[];
  /** Its latest finished games, oldest first. */
  readonly history: readonly PastGameView[];
  readonly next: NextGame;
  /** The game on the table, running or at its tally. Null in the lobby. */
  readonly match: MatchView | null;
}

/** The game that "start" would start. */
export interface NextGame {
  /** What "start" names as `match`. */
  readonly number: number;
  /** The `id` of one of `presets`. */
  readonly preset: string;
  readonly presets: readonly PresetView[];
  /** The options that were set on top of the preset. */
  readonly changes: object;
  /** The names of those that make a difference. */
  readonly changed: readonly string[];
  readonly options: object;
  /** An estimate of its length. */
  readonly minutes: number;
  /** In seat order. */
  readonly players: readonly PersonId[];
  /** The same people, by seat. */
  readonly seats: readonly (readonly PersonId[])[];
  /** Null while everybody has a seat of their own. */
  readonly teams: readonly TeamView[] | null;
  /** False in a class whose teacher has yet to make teams: until then, they change as pupils come. */
  readonly areTeamsMade: boolean;
  /** The counts that "make-teams" takes. */
  readonly teamCounts: { readonly least: number; readonly most: number };
  /** The largest count that "draw-seats" takes. */
  readonly placesToDraw: number;
  /** Nobody else can choose to play. */
  readonly isFull: boolean;
  /** Each of the game's roles, by id. */
  readonly roles: Readonly<Record<RoleId, NextRole>>;
  /** Why it cannot start yet. */
  readonly whyNotStart: Message | null;
}

export interface TeamView extends Team {
  /** Null for a team with nobody here. */
  readonly seat: Seat | null;
}

export interface NextRole {
  /** Null when nobody will hold it. */
  readonly holder: PersonId | null;
  /** The winner, while they have yet to say who holds it. */
  readonly asked: PersonId | null;
  /** The options that its holder may set. */
  readonly options: readonly string[];
}

export interface PastGameView extends Pick<PastGame, "id" | "game" | "endedAt"> {
  /** By name. */
  readonly winners: readonly string[];
  /** Of a class's game: who may read its report. */
  readonly teacher?: PersonId;
}

export interface SeatView extends SeatHolders {
  /** Of its team, its people, or the last who held it. At the tally, of those for whom a bot stood in. */
  readonly name: string;
  /** The id of the team that began the game in it, if one did. */
  readonly team: number | null;
}

export interface PresetView {
  readonly id: string;
  readonly title: Message;
  readonly minutes: number;
  /** For this room and its number of players. At most one is. */
  readonly recommended: boolean;
}

export interface MatchView {
  /** What a command names as `match`. */
  readonly number: number;
  readonly game: GameId;
  readonly options: object;
  /** The SHA-256 of the secret seed, which the record reveals. */
  readonly seedHash: string;
  /** Only for a day's deal, or one that is dealt again. Its seed is then no secret. */
  readonly knownDeal?: KnownDeal;
  /** By seat. */
  readonly seats: readonly SeatView[];
  /** Who began the game in each seat. */
  readonly firstSeats: readonly (readonly PersonId[])[];
  /** Those whose seat was given to somebody else. */
  readonly unseated: readonly PersonId[];
  /** Everybody who has had a seat or a role in it. The other people may play along. */
  readonly tookPart: readonly PersonId[];
  readonly roles: RoleHolders;
  readonly clock: Clock;
  /** Paused on purpose. The clock also stands still while nobody is here. */
  readonly paused: boolean;
  /** Who may send `hold`: the one person at a table of bots. */
  readonly soloist: PersonId | null;
  /** The soloist has stopped the clock, and may still move. */
  readonly held: boolean;
  /** While there is one, the game has yet to begin. */
  readonly briefing: BriefingView | null;
  /** Null until it ends. */
  readonly tally: Tally | null;
  /** When the game ended, which the finale is timed from. Null before that, after an early end, and once skipped. */
  readonly finaleSince: ServerTime | null;
  /** The id of its review, once it has ended. */
  readonly review: string | null;
}

export interface BriefingView {
  /** Milliseconds since the briefing began, read like the game's clock. */
  readonly clock: Clock;
  /** How long its steps take in all. */
  readonly length: number;
  /** When, on its clock, the game begins whoever is awaited. */
  readonly limit: number;
  readonly ready: readonly PersonId[];
  readonly awaited: readonly PersonId[];
}

export function phaseOf({ match }: Room): RoomPhase {
  if (!match) return "lobby";
  return match.tally ? "tally" : "playing";
}

export function personView(person: Person): PersonView {
  const { id, name, kind, level, wish, wantsSeat, away, wins, offlineSince } = person;
  return { id, name, kind, level, wish, wantsSeat, away, wins, online: offlineSince === null };
}

function nextGame(room: Room): NextGame {
  const game = GAMES[room.game];
  const { seats, roles, teams, participants, options } = lineupOf(room);
  const teamPlayers = teamPlayersOf(room);
  const withSeat = (team: Team): TeamView => {
    const seat = teams?.findIndex((seated) => seated?.id === team.id) ?? -1;
    return { ...team, seat: seat < 0 ? null : seat };
  };
  const { preset, changes } = settingsOf(room);
  const count = Math.min(game.mostSeats, Math.max(2, seats.length));
  const obstacle = game.whyNotStart(options, participants);
  const fitting = game.presets.filter(({ recommended }) => recommended(seats.length)).map(({ id }) => id);
  const usual = room.party && fitting.includes(game.partyPreset) ? game.partyPreset : fitting[0];
  const best = room.isClass ? preset : usual;
  const matters = (name: string): boolean => {
    const others = Object.fromEntries(Object.entries(changes).filter(([other]) => other !== name));
    return (
      JSON.stringify(optionsIn(room, preset, others, Math.max(2, seats.length))) !== JSON.stringify(options)
    );
  };
  const nextRoles = game.roles.map(({ id, options }): [RoleId, NextRole] => [
    id,
    { holder: roles[id] ?? null, asked: room.asked[id] ?? null, options },
  ]);
  return {
    number: room.matchesStarted + 1,
    preset,
    presets: game.presets.map(({ id, name }) => ({
      id,
      title: name,
      minutes: game.minutes(id === preset ? options : optionsIn(room, id, {}, count), count),
      recommended: id === best,
    })),
    changes,
    changed: Object.keys(changes).filter(matters),
    options,
    minutes: game.minutes(options, count),
    players: seats.flatMap(({ people }) => people),
    seats: seats.map(({ people }) => people),
    teams: teamsOf(room)?.map(withSeat) ?? null,
    areTeamsMade: room.teams !== null,
    teamCounts: teamRange(teamPlayers.players.length, teamPlayers.seats),
    placesToDraw: placesToDraw(room),
    isFull: isTableFull(room),
    roles: Object.fromEntries(nextRoles),
    whyNotStart: obstacle && { key: obstacle.key, source: obstacle.source, params: obstacle.params },
  };
}

function seatName({ seatHistory, tally }: Match, seat: Seat): string {
  return (
    tally ? creditedPlayer(seatHistory, seat) : seatPlayer(seatHistory, seat, holdersOf(seatHistory, seat))
  ).name;
}

function unseatedIn(room: Room, match: Match): PersonId[] {
  const { seatings } = match.seatHistory;
  const sat = new Set(seatings.flatMap(({ seats }) => seats.flatMap(({ people }) => people)));
  return [...sat].filter((id) => personOf(room, id) && !takesPart(match, id));
}

function briefingView(room: Room, match: Match): BriefingView | null {
  if (!match.briefing) return null;
  const { clock, ready } = match.briefing;
  const { steps, limit } = ROOM_DEFAULTS.briefing;
  return { clock, length: steps, limit, ready, awaited: awaitedIn(room, match) };
}

function matchView(room: Room, match: Match): MatchView {
  const { number, header, seats, roles, clock, paused, heldBy, tally } = match;
  const { game, options, seedHash, knownDeal, id } = header;
  return {
    number,
    game,
    options,
    seedHash,
    ...(knownDeal && { knownDeal }),
    seats: seats.map(({ people, reservedFor }, seat) => ({
      people,
      reservedFor,
      name: seatName(match, seat),
      team: match.seatHistory.teams?.[seat]?.id ?? null,
    })),
    firstSeats: match.seatHistory.seatings[0]?.seats.map(({ people }) => people) ?? [],
    unseated: unseatedIn(room, match),
    tookPart: match.seatHistory.people.map((person) => person.id),
    roles,
    clock,
    paused,
    soloist: soloistOf(room, match),
    held: heldBy !== null,
    briefing: briefingView(room, match),
    tally,
    finaleSince: match.finaleSince,
    review: tally ? id : null,
  };
}

function pastGameView({ id, game, endedAt, winners, seatHistory, report }: PastGame): PastGameView {
  const names = winners.map((seat) => creditedPlayer(seatHistory, seat).name);
  return { id, game, endedAt, winners: names, ...(report && { teacher: report.teacher }) };
}

export function roomView(room: Room): RoomView {
  const { game, switches, isClass, language, wordList, history, chat, reaction, reactions, match } = room;
  return {
    phase: phaseOf(room),
    tvSound: isTvPlayingSound(room),
    game,
    switches,
    isClass,
    language,
    wordList,
    claims: room.claims.map(({ person, number }) => ({ person, number })),
    next: nextGame(room),
    match: match && matchView(room, match),
    history: history.map(pastGameView),
    chat,
    reaction,
    reactions,
  };
}

/** True after most moves. The room's view and its stored state are then as they were, and need no patch. */
export function differsOnlyInPlay(a: Room, b: Room): boolean {
  for (const key in a) {
    const field = key as keyof Room;
    if (a[field] !== b[field] && field !== "at" && field !== "receipts" && field !== "play") return false;
  }
  return true;
}

export function tableOf({ match, play }: Room): unknown {
  return match && play ? GAMES[match.header.game].table(play.state) : null;
}

export function handOf({ match, play }: Room, id: PersonId): unknown {
  const seat = seatOf(match, id);
  return match && play && seat !== null ? GAMES[match.header.game].hand(play.state, seat) : null;
}

/** The language that words are read in: the running game's, or else the next one's. */
export function languageOfPlay({ match, language }: Room): string {
  return (match && !match.tally && match.header.ruleSet.language) || language;
}
