import type { Seen } from "@going-once/client";
import type { Command, NextGame, RoomView } from "@going-once/rules/room";

/** The room as it will look if the pending commands are accepted, so that a tap shows at once. */
export function optimisticRoom(seen: Seen, pending: readonly Command[]): Seen {
  return pending.reduce(afterCommand, seen);
}

function afterCommand(seen: Seen, command: Command): Seen {
  const { room, roster } = seen;
  const withRoom = (change: Partial<RoomView>): Seen => ({ ...seen, room: { ...room, ...change } });
  const withNext = (change: Partial<NextGame>): Seen => withRoom({ next: { ...room.next, ...change } });
  switch (command.type) {
    case "switch":
      return withRoom({ switches: { ...room.switches, [command.name]: command.on } });
    case "wish": {
      const { person: id, wish } = command;
      const people = roster.people.map((person) => (person.id === id ? { ...person, wish } : person));
      return { ...seen, roster: { ...roster, people } };
    }
    case "want-seat": {
      const people = roster.people.map((person) =>
        person.id === seen.you ? { ...person, wantsSeat: command.on } : person,
      );
      return { ...seen, roster: { ...roster, people } };
    }
    case "preset":
      return command.game === room.game ? withNext({ preset: command.preset }) : seen;
    case "options": {
      if (command.game !== room.game) return seen;
      // The language is set as an option is, and belongs to the whole room.
      const { language, ...others } = command.changes;
      const merged = Object.entries({ ...room.next.changes, ...others });
      const changes = Object.fromEntries(merged.filter(([, value]) => value !== null));
      return withRoom({
        language: typeof language === "string" ? language : room.language,
        next: { ...room.next, changes, options: { ...room.next.options, ...changes } },
      });
    }
    case "role": {
      const { roles } = room.next;
      const role = roles[command.role];
      if (!role || room.phase === "playing") return seen;
      const passed = withNext({ roles: { ...roles, [command.role]: { ...role, holder: command.to } } });
      return command.to === null
        ? passed
        : afterCommand(passed, { type: "wish", person: command.to, wish: "play" });
    }
    default:
      return seen;
  }
}
