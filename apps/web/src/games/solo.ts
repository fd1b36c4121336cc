// A short game among bots, in a room of its own.
import type { NewRoom } from "@going-once/protocol";
import type { GameId } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { i18n } from "#i18n";
import { api } from "../api/site.ts";
import { once } from "../device/once.ts";
import { myName } from "../device/visits.ts";
import { rivalAt } from "./ladder/levels.ts";

export function openSolo(game: GameId, solo: NewRoom["solo"]): ReturnType<typeof api.openRoom> {
  const level = solo === "play" ? rivalAt(game) : undefined;
  const name = myName.get() || t`Guest`;
  return once("room", (key) =>
    api.openRoom({ game, name, party: true, language: i18n.locale, solo, level, key }),
  );
}
