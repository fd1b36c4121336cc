// Teams, a class, and a room with an audience.

import { type GameId, nth, times } from "@going-once/rules";
import { type Hand, legalMoves, type Table } from "@going-once/rules/hourglass";
import { type Command, handOf, REACTIONS, type Room, roomDeadline, tableOf } from "@going-once/rules/room";
import { type ReactElement, useEffect, useState } from "react";
import { after, HOST, lobby, lobbyOf, ordered, SCREEN, scene } from "./testing/scene.tsx";

const NAMES = "Ben Cleo Dev Esmeralda-Wilhelmina Finn ليلى Hal Ivy Jo Kit Lucía Maximiliano".split(" ");
/** In the first team that `dealt` makes, and in that order. */
const [BEN, CLEO, DEV, ESME] = [2, 3, 4, 5];

function guests(count: number): string[] {
  const initial = (at: number): string =>
    at < NAMES.length ? "" : ` ${"ABCD"[Math.floor(at / NAMES.length)]}.`;
  return times(count, (at) => nth(NAMES, at % NAMES.length) + initial(at));
}

const orderedAll = (room: Room, ...commands: Command[]): Room =>
  commands.reduce((next, command) => ordered(next, command), room);

function classOf(pupils: number, game: GameId = "letter-auction"): Room {
  return ordered(lobbyOf(game, guests(pupils)), { type: "preset", game, preset: "class" });
}

function dealt(room: Room, count: number): Room {
  const made = ordered(room, { type: "make-teams", count });
  const everyone = made.teams?.flatMap(({ people }) => people).sort((a, b) => a - b) ?? [];
  const size = Math.ceil(everyone.length / count);
  const teams = made.teams?.map((team, at) => ({
    ...team,
    people: everyone.slice(at * size, (at + 1) * size),
  }));
  return { ...made, teams: teams ?? null };
}

/** The scenes have no dictionary to deal commissions from. */
function started(room: Room): Room {
  const { game } = room;
  const changes = game === "hourglass" ? {} : { commissions: false, lessonWords: false };
  return orderedAll(room, { type: "options", game, changes }, { type: "start", match: 1 });
}

function runOn(room: Room, isFarEnough: (room: Room) => boolean): Room {
  let now = room;
  for (let due = roomDeadline(now); due !== null && !isFarEnough(now); due = roomDeadline(now))
    now = after(now, { type: "timeout" }, due);
  return now;
}

const suggested = (room: Room, by: number, move: unknown): Room =>
  ordered(room, { type: "suggest", match: 1, move }, by);
const byTeacher = (room: Room, move: unknown): Room => ordered(room, { type: "move", match: 1, move });

function bidding(): Room {
  const up = byTeacher(started(dealt(classOf(48), 12)), { type: "turn-up", lot: 1 });
  const advised = suggested(suggested(up, CLEO, { type: "bid", lot: 1, amount: 12 }), ESME, {
    type: "pass",
    lot: 1,
  });
  return after(advised, { type: "presence", online: [], offline: [DEV] });
}

function laying(): Room {
  const movesIn = (room: Room) => legalMoves(tableOf(room) as Table, handOf(room, BEN) as Hand);
  const room = runOn(started(dealt(classOf(32, "hourglass"), 8)), (now) => movesIn(now).length > 0);
  return suggested(suggested(room, CLEO, movesIn(room)[0]), DEV, movesIn(room).at(-1));
}

const briefing = (): Room =>
  started(ordered(dealt(classOf(48), 12), { type: "first-time", games: ["letter-auction"] }, BEN));
const finished = (): Room => runOn(started(dealt(classOf(16, "hourglass"), 4)), () => false);
const hidden = (): Room =>
  ordered(lobbyOf("hourglass", guests(40)), { type: "switch", name: "hideCode", on: true });

/** Reactions show only as they arrive, so this shows the room and then the room after them. */
function reacting(you: number): () => ReactElement {
  const pooled = times(1000, (at) => ({
    by: BEN,
    emoji: nth(REACTIONS, ((at * at) % 6) + (at % 7 === 0 ? 1 : 0)),
  }));
  return function Reacting() {
    const [room, setRoom] = useState(() => started(lobby("hourglass", 4)));
    useEffect(() => setRoom((quiet) => after(quiet, { type: "reactions", pooled })), []);
    return scene(() => room, you)();
  };
}

export default {
  "class-lobby-empty": scene(() => classOf(0), HOST),
  "class-lobby-joined": scene(() => classOf(30), HOST),
  "class-lobby-teams": scene(() => dealt(classOf(48), 12), HOST),
  "class-lobby-too-many": scene(() => dealt(classOf(36, "hourglass"), 8), HOST),
  "class-lobby-tv": scene(() => dealt(classOf(48), 12), SCREEN),
  "class-joining-tv": scene(() => classOf(48), SCREEN),
  "class-pupil-waiting": scene(() => classOf(30), CLEO),
  "class-pupil-team": scene(() => dealt(classOf(48), 12), CLEO),
  "class-briefing": scene(briefing, CLEO),
  "class-desk": scene(bidding, HOST),
  "class-tally": scene(() => ordered(finished(), { type: "skip-finale", match: 1 }), CLEO),
  "teams-lobby-host": scene(() => dealt(lobby("hourglass", 6), 3), HOST),
  "teams-lobby-guest": scene(() => dealt(lobby("hourglass", 6), 3), BEN),
  "teams-bid-paddle": scene(bidding, BEN),
  "teams-bid-suggest": scene(bidding, CLEO),
  "teams-words": scene(() => byTeacher(started(dealt(classOf(16), 4)), { type: "end-auction" }), CLEO),
  "teams-hourglass-paddle": scene(laying, BEN),
  "teams-hourglass-suggest": scene(laying, CLEO),
  "audience-host": scene(hidden, HOST),
  "audience-hopeful": scene(() => ordered(hidden(), { type: "switch", name: "crowdTalk", on: false }), 30),
  "audience-reactions": reacting(BEN),
  "audience-reactions-tv": reacting(SCREEN),
};
