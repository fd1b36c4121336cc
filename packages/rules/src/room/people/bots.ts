import type { BotLevel } from "../../games/ids.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import type { Person, Room } from "../model/state.ts";
import { freeName, withNewcomer } from "./people.ts";

export function withBot(room: Room, level: BotLevel, wish: Person["wish"]): Room {
  const name = freeName(room, ROOM_DEFAULTS.botNames);
  return withNewcomer(room, { name, kind: "bot", level, tokenHash: null, wish });
}
