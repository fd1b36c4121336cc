// One game in a room: starting it, feeding it inputs, and what its result does to the room.

import type { RoomDictionary } from "../../core/dictionary.ts";
import { type Input, isGuided, ruleSetOf, type Tally } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import { hashOfSeed } from "../../core/random.ts";
import { accept } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import { type Header, setUpGame } from "../../record/header.ts";
import type { GameRecord } from "../../record/record.ts";
import { condensed, creditedIn } from "../../record/seat-history.ts";
import { lineupOf, teamsOf, withTeams } from "../lobby/lineup.ts";
import { countRolesHeld, offerRoles } from "../lobby/roles.ts";
import type { CommandOf } from "../model/commands.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Deal } from "../model/inputs.ts";
import { refuse } from "../model/messages.ts";
import type { Match, Outcome, Room } from "../model/state.ts";
import { firstTimersAt, withGamePlayed } from "../people/first-timers.ts";
import { peopleIn } from "../people/participants.ts";
import { runningMatch, withoutPerson } from "../people/people.ts";
import { gameTimeAt, stopped } from "./clock.ts";
import { inputsOf, withInput } from "./inputs.ts";
import { lineupFor } from "./known-deal.ts";
import { introductionIn } from "./show.ts";

export function startMatch(
  before: Room,
  { guided, introduce }: CommandOf<"start">,
  deal: Deal,
  dictionary: RoomDictionary,
): Outcome {
  const game = GAMES[before.game];
  const { id, seed } = deal;
  const fixed = "knownDeal" in deal ? deal : null;
  const {
    seats,
    roles,
    teams,
    participants,
    options: chosen,
  } = fixed ? lineupFor(before, fixed) : lineupOf(before);
  const options = guided ? game.resolve({ ...chosen, ...game.guided.options }, seats.length) : chosen;
  const obstacle = game.whyNotStart(options, participants);
  if (obstacle) return obstacle;
  const ruleSet = fixed?.ruleSet ?? ruleSetOf(game, options);
  const drawn =
    game.draws && fixed?.drawn === undefined
      ? game.draws.draw({ options, participants, seed, ruleSet }, dictionary)
      : accept(fixed?.drawn ?? null);
  if (!drawn.ok) return drawn;
  const header: Header = {
    id,
    game: before.game,
    startedAt: before.at,
    seed,
    seedHash: hashOfSeed(seed),
    options,
    ruleSet,
    participants,
    wordList: before.wordList && { id: before.wordList.id, mode: before.wordList.mode },
    ...(drawn.value !== null && { drawn: drawn.value }),
    ...(fixed && { knownDeal: fixed.knownDeal }),
  };
  const started = { time: 0, since: before.at };
  const isBriefed = !isGuided(options) && firstTimersAt(before, { seats, roles }).length > 0;
  const match: Match = {
    number: before.matchesStarted + 1,
    header,
    seats,
    roles,
    // `settle` notes the first seating, as it does every later one.
    seatHistory: {
      ...(teams && { teams: teams.map((team) => team && { id: team.id, name: team.name }) }),
      people: [],
      seatings: [],
    },
    participants,
    clock: { time: 0, since: isBriefed ? null : before.at + (introduce ? introductionIn(before) : 0) },
    paused: false,
    heldBy: null,
    briefing: isBriefed ? { clock: started, ready: [] } : null,
    tally: null,
    finaleSince: null,
    ...(before.isClass && { report: { teacher: before.host, attempts: [] } }),
  };
  const room = countRolesHeld(clearTable(withTeams(before, teamsOf(before))), match);
  const play = { state: setUpGame(header), pages: [], skipped: 0 };
  return accept({ room: { ...room, match, play, matchesStarted: match.number, asked: {} }, events: [] });
}

/** Puts the last game away, with the bots that only stood in for somebody. */
export function clearTable(room: Room): Room {
  const standIns = room.people.filter(({ kind, wish }) => kind === "bot" && wish === "watch");
  return standIns.reduce<Room>((next, { id }) => withoutPerson(next, id), {
    ...room,
    match: null,
    play: null,
    suggestions: {},
  });
}

type Untimed<Each> = Each extends unknown ? Omit<Each, "at"> : never;

/** Gives the running game an input at the present game time, and keeps it if it is accepted. */
export function feedGame(room: Room, untimed: Untimed<Input<unknown>>): Outcome {
  const match = runningMatch(room);
  if (!match || !room.play) return refuse("no-game");
  const game = GAMES[match.header.game];
  // With `at` after the spread, V8 would keep a hidden class for every input in the game.
  const input = { at: gameTimeAt(match.clock, room.at), ...untimed };
  const step = game.apply(room.play.state, input);
  if (!step.ok) return step;
  const { state, events } = step.value;
  const played = {
    ...room,
    play: { state, pages: withInput(room.play.pages, input), skipped: room.play.skipped },
  };
  const tally = game.result(state);
  return accept({ room: tally ? finish(played, match, tally) : played, events });
}

function finish(room: Room, match: Match, tally: Tally): Room {
  const { header, seats, seatHistory } = match;
  const won = tally.early ? [] : tally.winners;
  const winners = peopleIn(
    room,
    won.flatMap((seat) => creditedIn(nth(seats, seat))),
  );
  const wonAs = won.map((seat) => seatHistory.teams?.[seat]?.id);
  const present = new Set(room.people.map(({ id }) => id));
  const past = {
    id: header.id,
    game: header.game,
    endedAt: room.at,
    winners: won,
    seatHistory: condensed(seatHistory, present),
    ...(match.report && { report: match.report }),
  };
  const history = [...room.history, past];
  const unlisted = history.slice(0, -ROOM_DEFAULTS.gamesListed).map(({ id }) => id);
  const ended: Room = {
    ...room,
    match: {
      ...match,
      tally,
      finaleSince: tally.early ? null : room.at,
      paused: false,
      heldBy: null,
      briefing: null,
      clock: stopped(match.clock, room.at),
    },
    teams:
      room.teams?.map((team) => (wonAs.includes(team.id) ? { ...team, wins: team.wins + 1 } : team)) ?? null,
    // A known deal's list was lent by the game that it repeats, and is not the host's to read or to keep.
    wordList: header.knownDeal ? null : room.wordList,
    history: history.slice(-ROOM_DEFAULTS.gamesListed),
    unlistedGames: [...room.unlistedGames, ...unlisted],
    people: room.people.map((person) =>
      winners.includes(person) ? { ...person, wins: person.wins + 1 } : person,
    ),
  };
  return offerRoles(match.briefing ? ended : withGamePlayed(ended, match), match, winners);
}

/** The room's game as a record, once it has ended. It lacks any inputs that were skipped. */
export function recordOf({ match, play }: Room): GameRecord | null {
  if (!match?.tally) return null;
  return { ...match.header, ...match.seatHistory, inputs: inputsOf(play), scores: match.tally.scores };
}
