import type { Message } from "../../core/message.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { ChatLine, Named, Notice, Person, Reaction, Room } from "../model/state.ts";

function withLine(room: Room, line: Omit<ChatLine, "id">): Room {
  const id = room.linesSaid + 1;
  const kept = Object.entries(room.chat).filter(([, older]) => older.id > id - ROOM_DEFAULTS.chatLinesKept);
  return { ...room, linesSaid: id, chat: { ...Object.fromEntries(kept), [id]: { id, ...line } } };
}

export function say(room: Room, speaker: Person, text: string): Room {
  return withLine(room, { by: speaker.id, name: speaker.name, text });
}

function mapPeople(people: Notice["people"], change: (named: Named) => Named): Notice["people"] {
  return Object.fromEntries(Object.entries(people).map(([param, named]) => [param, change(named)]));
}

/** Tells everybody what was done, in the chat, where a latecomer sees it too. */
export function announce(room: Room, { key }: Message, people: Notice["people"]): Room {
  const notice = { key, people: mapPeople(people, ({ id, name }) => ({ id, name })) };
  return withLine(room, { by: null, name: "", text: "", notice });
}

/** Puts a person's new name on their lines, and in the notices about them. */
export function renameInChat(chat: Room["chat"], renamed: Named): Room["chat"] {
  const withName = (line: ChatLine): ChatLine => {
    if (!line.notice) return line.by === renamed.id ? { ...line, name: renamed.name } : line;
    const people = mapPeople(line.notice.people, (named) => (named.id === renamed.id ? renamed : named));
    return { ...line, notice: { ...line.notice, people } };
  };
  return Object.fromEntries(Object.values(chat).map((line) => [line.id, withName(line)]));
}

export function react(room: Room, { by, emoji }: Omit<Reaction, "id">): Room {
  const reactions = { ...room.reactions, [emoji]: (room.reactions[emoji] ?? 0) + 1 };
  return { ...room, reactions, reaction: { id: (room.reaction?.id ?? 0) + 1, by, emoji } };
}
