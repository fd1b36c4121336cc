import { renameInHistory } from "../../record/seat-history.ts";
import { renameInChat } from "../chat/chat.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Named, Room } from "../model/state.ts";
import { withHistories } from "../people/histories.ts";
import { freeName, withPerson } from "../people/people.ts";

/** The old name may be why they are renamed, so it stays nowhere: not in the chat, nor in the reviews. */
export function withName(room: Room, { id, name }: Named): Room {
  const renamed = withHistories(room, (history) => renameInHistory(history, id, name));
  return withPerson({ ...renamed, chat: renameInChat(room.chat, { id, name }) }, id, { name });
}

export function pickedName(room: Room): string {
  return freeName(room, ROOM_DEFAULTS.pickedNames);
}

/** Gives a picked name to each guest who has one of their own. */
export function withPickedNames(room: Room): Room {
  const isPicked = (name: string): boolean => ROOM_DEFAULTS.pickedNames.includes(name.replace(/ \d+$/, ""));
  return room.people
    .filter(({ id, kind, name }) => kind === "human" && id !== room.host && !isPicked(name))
    .reduce((next, { id }) => withName(next, { id, name: pickedName(next) }), room);
}
