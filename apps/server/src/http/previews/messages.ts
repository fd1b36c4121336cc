import { defineMessages } from "@going-once/rules";

/** @public What a chat shows for a link. None has a plural, since the server knows only English's. */
export const MESSAGES = defineMessages("preview", {
  site: "Going Once: your seat is waiting",
  "site.text": "Two auction games to play with friends. Open the link, type a name, and bid.",
  "site.picture": "Going Once, with letter tiles and cards on a green baize table",
  room: "{host} invites you to {game}",
  "room.no-host": "You are invited to {game}",
  "room.text": "Open the link, type a name, and bid. No account, and nothing to install.",
  "room.picture": "The pieces of {game}, and bidders’ paddles",
  review: "{game}: {scores}",
  "review.text": "Step through the game, move by move, with every secret shown.",
  "review.picture": "The pieces of {game}, and a chart of the game",
  challenge: "{name} scored {score} at {game}. Can you beat that?",
  "challenge.text":
    "You get the same deal, from the same seat, against bots. Then see the two results side by side.",
  "challenge.picture": "The pieces of {game}, between two paddles",
});

export const { message } = MESSAGES;
