// Coming into a room, and leaving it.

import { ENGLISH } from "@going-once/languages";
import { accept, type Result } from "../../core/result.ts";
import { announce } from "../chat/chat.ts";
import { isTableFull } from "../lobby/lineup.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { JoinInput, Opening } from "../model/inputs.ts";
import { message, refuse } from "../model/messages.ts";
import type { Person, Room } from "../model/state.ts";
import {
  personNamed,
  takesPart,
  withNewcomer,
  withoutHolder,
  withoutPerson,
  withPerson,
} from "../people/people.ts";
import { makeHost, nextHost } from "./attendance.ts";
import { pickedName, withName } from "./renaming.ts";

export function openRoom({ at, game, party = false, language = ENGLISH.id, name, tokenHash }: Opening): Room {
  const empty: Room = {
    at,
    receipts: {},
    play: null,
    people: [],
    nextPerson: 1,
    host: 1,
    absentHost: null,
    claims: [],
    passes: [],
    speakers: [],
    switches: { ...ROOM_DEFAULTS.switches },
    party,
    isClass: false,
    teams: null,
    teamsMade: 0,
    suggestions: {},
    game,
    settings: {},
    language,
    wordList: null,
    nextRoles: {},
    asked: {},
    match: null,
    matchesStarted: 0,
    history: [],
    unlistedGames: [],
    chat: {},
    linesSaid: 0,
    reaction: null,
    reactions: {},
  };
  return withNewcomer(empty, { name, kind: "human", level: null, tokenHash, wish: "play" });
}

export function join(room: Room, input: JoinInput): Result<Room> {
  const { kind, wish, tokenHash, mostSpectators, isInvited } = input;
  const name = kind === "human" && room.switches.pickNames ? pickedName(room) : input.name;
  if (room.switches.locked && !isInvited) return refuse("room-locked");
  if (kind === "human" && personNamed(room, name)) return refuse("name-taken");
  const newcomer = { name, kind, level: null, tokenHash };
  if (wish === "play" && !room.switches.byLot && !isTableFull(room))
    return accept(withNewcomer(room, { ...newcomer, wish }));

  const spectators = room.people.filter((person) => person.wish === "watch" && person.kind !== "bot");
  const watcher = { ...newcomer, wish: "watch", wantsSeat: wish === "play" } as const;
  if (spectators.length < mostSpectators) return accept(withNewcomer(room, watcher));
  // Spectators rarely leave explicitly, so one who is away is removed to make room.
  const gone = spectators.find(({ id, away }) => away && id !== room.host && !takesPart(room.match, id));
  return gone ? accept(withNewcomer(withoutPerson(room, gone.id), watcher)) : refuse("room-full");
}

export function remove(room: Room, by: Person, person: Person): Result<Room> {
  let left = room;
  if (person.id === room.host) {
    const heir = nextHost(room);
    if (!heir) return refuse("last-person");
    if (room.isClass) return refuse("teacher-stays");
    left = makeHost(room, heir);
  }
  left = withoutPerson(left, person.id);
  if (person.kind !== "human" && !takesPart(room.match, person.id)) return accept(left);
  return accept(
    by === person
      ? announce(left, message("left"), { person })
      : announce(left, message("removed"), { by, person }),
  );
}

export function rename(room: Room, by: Person, person: Person, name: string): Result<Room> {
  if (room.switches.pickNames && by.id !== room.host) return refuse("names-picked");
  if (name === person.name) return refuse("no-change");
  if ((personNamed(room, name) ?? person) !== person) return refuse("name-taken");
  return accept(withName(room, { id: person.id, name }));
}

export function setWish(room: Room, by: Person, person: Person, wish: Person["wish"]): Result<Room> {
  if (person.kind !== "human") return refuse("not-a-human");
  if (person.wish === wish) return refuse("no-change");
  if (wish === "play" && room.switches.byLot && by.id !== room.host) return refuse("table-full.by-lot");
  if (wish === "play" && isTableFull(room)) return refuse("table-full");
  const nextRoles = wish === "watch" ? withoutHolder(room.nextRoles, person.id) : room.nextRoles;
  const changed = withPerson({ ...room, nextRoles }, person.id, { wish, wantsSeat: false });
  const isImposed = wish === "watch" && by.id !== person.id;
  return accept(isImposed ? announce(changed, message("made-spectator"), { by, person }) : changed);
}
