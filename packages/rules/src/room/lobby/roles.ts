// Roles passing from one person to another.
import type { Role } from "../../core/participants.ts";
import { accept, type Result } from "../../core/result.ts";
import { GAMES } from "../../games/registry.ts";
import { announce } from "../chat/chat.ts";
import type { CommandOf } from "../model/commands.ts";
import { refuse } from "../model/messages.ts";
import type { Match, Person, Room } from "../model/state.ts";
import { personOf, runningMatch, takesPart, withoutHolder, withPerson } from "../people/people.ts";

/** Between games this chooses the next holder. In a game, a role can go to anyone who takes no part in it. */
export function passRole(room: Room, { role: id, to }: CommandOf<"role">): Result<Room> {
  const role = GAMES[room.game].roles.find((declared) => declared.id === id);
  if (!role) return refuse("no-such-role", { role: id });
  const person = to === null ? null : personOf(room, to);
  if (person === undefined) return refuse("no-such-person");
  if (person && person.kind !== "human") return refuse("not-a-human");
  const match = runningMatch(room);
  if (!match) return accept(chooseNextHolder(room, role, person));
  if (to === match.roles[id]) return refuse("no-change");
  if (person && takesPart(match, person.id)) return refuse("already-seated");
  const passed = { ...room, match: { ...match, roles: { ...match.roles, [id]: to } } };
  return accept(
    person ? announce(passed, role.notices.taken, { person }) : announce(passed, role.notices.vacated, {}),
  );
}

function chooseNextHolder(room: Room, { id }: Role, person: Person | null): Room {
  const { [id]: _, ...asked } = room.asked;
  const others = person ? withoutHolder(room.nextRoles, person.id) : room.nextRoles;
  const chosen = { ...room, asked, nextRoles: { ...others, [id]: person?.id ?? null } };
  return person ? withPerson(chosen, person.id, { wish: "play", wantsSeat: false }) : chosen;
}

export function countRolesHeld(room: Room, { roles }: Pick<Match, "roles">): Room {
  return Object.entries(roles).reduce((next, [role, id]) => {
    const holder = personOf(next, id);
    if (!holder) return next;
    return withPerson(next, holder.id, {
      timesInRole: { ...holder.timesInRole, [role]: timesIn(holder, role) + 1 },
    });
  }, room);
}

function timesIn({ timesInRole }: Person, role: string): number {
  return timesInRole[role] ?? 0;
}

/** Of joint winners, the one who has held a role least is asked. It is theirs unless they say otherwise. */
export function offerRoles(room: Room, match: Match, winners: readonly Person[]): Room {
  // A teacher keeps their role.
  if (room.isClass) return room;
  const offered = GAMES[match.header.game].roles.filter(({ passesToWinner }) => passesToWinner);
  const [nextRoles, asked] = [{ ...room.nextRoles }, { ...room.asked }];
  for (const { id } of offered) {
    const [heir] = winners
      .filter(({ kind }) => kind === "human")
      .sort((a, b) => timesIn(a, id) - timesIn(b, id));
    if (!heir) continue;
    asked[id] = heir.id;
    // A table that began with the role vacant keeps it so.
    if (match.seatHistory.seatings[0]?.roles[id] !== null) nextRoles[id] = heir.id;
  }
  return { ...room, nextRoles, asked };
}
