// What the server checks and adds before the rules see a command: text and chance.

import { languageOf } from "@going-once/languages";
import { checkChat, checkName, type Limits } from "@going-once/protocol";
import { accept, type Result } from "@going-once/rules";
import type { CommandInput, PersonId, Room } from "@going-once/rules/room";
import { isRudeText } from "@going-once/words";
import { refuse } from "../../platform/messages.ts";
import type { Services } from "../services.ts";
import { asKnownAmong } from "./look-alikes.ts";

function isUnfit(room: Room, text: string): boolean {
  return room.switches.family && isRudeText(text, languageOf(room.language));
}

/** A look-alike of somebody else's name comes back as that name, which the rules refuse as taken. */
export function checkNameIn(room: Room, raw: string, limits: Limits, owner?: PersonId): Result<string> {
  const name = checkName(raw, limits);
  if (!name.ok) return name;
  if (isUnfit(room, name.value)) return refuse("rude.name");
  const others = room.people.filter(({ id }) => id !== owner);
  return accept(asKnownAmong(others, name.value));
}

export function prepareCommand(
  room: Room,
  input: CommandInput,
  { limits, secrets }: Services,
): Result<CommandInput> {
  const { command } = input;
  const isRude = (text: string): boolean => isRudeText(text, languageOf(room.language));
  switch (command.type) {
    case "rename": {
      const name = checkNameIn(room, command.name, limits, command.person);
      return name.ok ? accept({ ...input, command: { ...command, name: name.value } }) : name;
    }
    case "chat": {
      const text = checkChat(command.text, limits);
      if (!text.ok) return text;
      return isUnfit(room, text.value)
        ? refuse("rude")
        : accept({ ...input, command: { ...command, text: text.value } });
    }
    case "switch":
      return accept(command.name === "family" && command.on ? { ...input, isRude } : input);
    case "preset":
      return accept({ ...input, isRude });
    case "name-team": {
      const name = checkName(command.name, limits);
      if (!name.ok) return name;
      if (isUnfit(room, name.value)) return refuse("rude.name");
      return accept({ ...input, command: { ...command, name: name.value } });
    }
    case "make-teams":
    case "draw-seats":
      return accept({ ...input, chance: secrets.seed() });
    case "start":
      return accept({ ...input, deal: { id: secrets.gameId(), seed: secrets.seed() } });
    default:
      return accept(input);
  }
}
