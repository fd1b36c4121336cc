// More people want to play than the table seats.
import { randomFrom, type Seed } from "../../core/random.ts";
import { accept, type Result } from "../../core/result.ts";
import { announce } from "../chat/chat.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { message, refuse } from "../model/messages.ts";
import type { Person, Room } from "../model/state.ts";
import { isOnlineHuman, withPerson } from "../people/people.ts";
import { isTableFull, teamPlayersOf } from "./lineup.ts";

export function setWantsSeat(room: Room, person: Person, on: boolean): Result<Room> {
  if (on && person.wish === "play") return refuse("already-seated");
  return person.wantsSeat === on
    ? refuse("no-change")
    : accept(withPerson(room, person.id, { wantsSeat: on }));
}

/** Gives the spare places in teams to those who want one, in the order in which they came. */
export function withWaitingSeated(room: Room): Room {
  if (room.switches.byLot || !(room.teams || room.isClass)) return room;
  let seated = room;
  for (const { id } of room.people.filter(({ wantsSeat, gone }) => wantsSeat && !gone)) {
    if (isTableFull(seated)) break;
    seated = withPerson(seated, id, { wish: "play", wantsSeat: false });
  }
  return seated;
}

/** How many places can be drawn. The host, the bots and whoever has a role keep theirs. */
export function placesToDraw(room: Room): number {
  const { players, seats } = teamPlayersOf(room);
  const places = room.teams || room.isClass ? seats * ROOM_DEFAULTS.peopleASeat : seats;
  return Math.max(0, places - (players.some(({ id }) => id === room.host) ? 1 : 0));
}

/** Everybody who is connected has the same chance, seated or not. The rest stay in for the next draw. */
export function drawSeats(room: Room, by: Person, count: number, chance: Seed): Result<Room> {
  const most = placesToDraw(room);
  if (count < 1 || count > most) return refuse("bad-count.places", { most });
  const seated = new Set(teamPlayersOf(room).players);
  const isIn = (person: Person): boolean =>
    person.id !== room.host && (seated.has(person) || person.wantsSeat);
  const entrants = room.people.filter((person) => isIn(person) && isOnlineHuman(person));
  const drawn = new Set(randomFrom(chance).shuffled(entrants).slice(0, count));
  const people = room.people.map((person): Person => {
    if (!isIn(person) || drawn.has(person) === seated.has(person)) return person;
    return { ...person, wish: drawn.has(person) ? "play" : "watch", wantsSeat: !drawn.has(person) };
  });
  return accept(
    announce({ ...room, people, switches: { ...room.switches, byLot: true } }, message("seats-drawn"), {
      by,
    }),
  );
}
