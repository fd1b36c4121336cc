import { defineMessages } from "../core/message.ts";

/** @public */
export const MESSAGES = defineMessages("record", {
  "not-a-game": "This is not a Going Once game.",
  "newer-format": "This game was saved by a newer version of Going Once.",
  "bad-header": "The game's header is damaged: {why}",
  "bad-state": "The room's state is damaged: {why}",
  "bad-step.damaged": "Step {step} is damaged: {why}",
  "bad-step.illegal": "Step {step} is against the rules: {why}",
  "bad-step.missing": "Step {step} is missing: the game has not ended.",
  "bad-tally": "The steps score {scored}, but the file says {recorded}.",
  "no-daily": "{game} has no daily game.",
  "no-such-seat": "That game has no such seat to play from.",

  "why.not-that-day": "it is not the deal of the day that it names.",
  "why.seats-differ": "its players and seats differ in number.",
  "why.wrong-draw": "the words that it dealt do not fit its players and tiles.",
  "why.wrong-seed": "the seed does not match its hash.",
  "why.earlier": "it is earlier than the step before it.",
  "why.seats-change": "it changes the number of seats.",
  "why.no-such-seat": "there is no seat {seat}.",
});

export const { message, refuse } = MESSAGES;
