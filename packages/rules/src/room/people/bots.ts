import { type BotLevel, CHARACTERS } from "../../games/ids.ts";
import type { Person, Room } from "../model/state.ts";
import { freeName, withNewcomer } from "./people.ts";

export function withBot(room: Room, level: BotLevel, wish: Person["wish"]): Room {
  const name = freeName(room, [CHARACTERS[level]]);
  return withNewcomer(room, { name, kind: "bot", level, tokenHash: null, wish });
}
