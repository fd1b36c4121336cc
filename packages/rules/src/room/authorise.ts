import type { Refusal } from "../core/message.ts";
import type { Role } from "../core/participants.ts";
import { GAMES } from "../games/registry.ts";
import { lineupOf } from "./lobby/lineup.ts";
import type { Command } from "./model/commands.ts";
import { refuse } from "./model/messages.ts";
import type { Match, Person, Room } from "./model/state.ts";
import { reservedSeatOf, runningMatch, seatOf } from "./people/people.ts";

export function whyNotAllowed(room: Room, by: Person, command: Command): Refusal | null {
  if (command.type === "sound") return by.kind === "screen" ? null : refuse("screen-only");
  if (by.kind === "screen") return refuse("screen-only-watches");
  return by.id === room.host || isAllowedAsGuest(room, by, command) ? null : refuse("host-only");
}

/** Anything that is not listed here is the host's alone. */
function isAllowedAsGuest(room: Room, { id }: Person, command: Command): boolean {
  const match = runningMatch(room);
  const roleIn = ({ roles }: Pick<Match, "roles">): Role | undefined =>
    GAMES[room.game].roles.find((role) => roles[role.id] === id);
  switch (command.type) {
    case "move":
    case "suggest":
    case "want-seat":
    case "share-seat":
    case "chat":
    case "react":
    case "first-time":
    case "ready":
    case "hold":
      return true;
    case "wish":
    case "rename":
    case "remove":
      return command.person === id;
    case "join-team":
      return !room.isClass && command.person === id;
    case "name-team":
      return (
        !room.isClass &&
        !room.switches.pickNames &&
        (room.teams ?? []).some((team) => team.id === command.team && team.people.includes(id))
      );
    case "seat":
      return command.person === id && match !== null && reservedSeatOf(match, id) === command.seat;
    case "pause":
      return match !== null && seatOf(match, id) === null && roleIn(match)?.mayPause === true;
    case "role":
      return room.asked[command.role] === id || roleIn(match ?? lineupOf(room))?.id === command.role;
    case "options": {
      const role = roleIn(lineupOf(room));
      return role !== undefined && Object.keys(command.changes).every((name) => role.options.includes(name));
    }
    default:
      return false;
  }
}
