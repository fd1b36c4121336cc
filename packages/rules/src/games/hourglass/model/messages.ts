import { defineMessages } from "../../../core/message.ts";

/** @public */
export const MESSAGES = defineMessages("hourglass", {
  "game-over": "The game is over.",
  "not-due": "No clock has run out.",
  "not-a-player": "Only a player can move in Hourglass.",
  "turn-over": "That turn is over.",
  "not-your-turn": "It is not your turn.",
  "not-playing": "It is time to pick a stack.",
  "not-picking": "It is time to play a card.",
  "card-not-in-hand": "That card is not in your hand.",
  "no-such-stack": "There is no such stack.",
  "stack-full": "That stack is full.",
  "stack-taken": "That stack has been taken.",
  "not-away": "You are not marked as away.",

  "cannot-start.too-few": "Hourglass needs two players or more. Invite a friend, or add a bot.",
  "cannot-start.too-many": "Hourglass seats {most}, and {count} want to play.",
  "cannot-start.too-short":
    "Eight players need a taller hourglass. Under House rules, raise the highest card.",
  "cannot-start.guided": "The guided game is for one person and one bot.",

  name: "Hourglass",
  classic: "Classic",
  "three-rounds": "Three rounds",
  class: "Class",
});

export const { message, refuse } = MESSAGES;
