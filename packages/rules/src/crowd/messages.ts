import { defineMessages } from "../core/message.ts";

/** @public */
export const MESSAGES = defineMessages("crowd", {
  "not-a-spectator": "Only those who have had no part in this game can play along.",
  "backing-closed": "It is too late to back a player in this game.",
  "racks-closed": "Racks can be used only while the players make their words.",
  "no-rack": "Take a player’s rack first.",
  "no-such-word": "You do not have that word.",
});

export const { refuse } = MESSAGES;
