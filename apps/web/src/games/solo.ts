// A short game among bots, in a room of its own.
import type { NewRoom } from "@going-once/protocol";
import type { GameId } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import * as z from "zod/mini";
import { i18n } from "#i18n";
import { api } from "../api/site.ts";
import { once } from "../device/once.ts";
import { type Preference, preference } from "../device/preference.ts";
import { myName } from "../device/visits.ts";

const levelSchema = z.enum(["easy", "medium", "hard"]);

export const soloLevel: Preference<z.infer<typeof levelSchema>> = preference("level", levelSchema, "easy");

export function openSolo(game: GameId, solo: NewRoom["solo"]): ReturnType<typeof api.openRoom> {
  const level = solo === "play" ? soloLevel.get() : undefined;
  const name = myName.get() || t`Guest`;
  return once("room", (key) =>
    api.openRoom({ game, name, party: true, language: i18n.locale, solo, level, key }),
  );
}
