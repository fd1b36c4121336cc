import type { GameId, LadderLevel } from "@going-once/rules";
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";

/** How each character plays each game, in a line. docs/bots.md has the whole of it. */
export const MANNERS: Readonly<Record<GameId, Readonly<Record<LadderLevel, MessageDescriptor>>>> = {
  "letter-auction": {
    beginner: msg`Knows short words, and its bids go up and down.`,
    easy: msg`Cannot resist a vowel, and pays too much for one.`,
    casual: msg`Bids first, and opens high.`,
    medium: msg`Knows what a lot is worth, and pushes your price up.`,
    strong: msg`Builds long words, and has a taste for rare letters.`,
    hard: msg`Knows every word, watches your rack, and bids late.`,
  },
  hourglass: {
    beginner: msg`Forgets every card as soon as it is covered.`,
    easy: msg`Goes after more of whatever it already has.`,
    casual: msg`Keeps its lowest card, to pick before you.`,
    medium: msg`Lays its cards one upon another, on stacks of its own.`,
    strong: msg`Remembers most cards, and hunts the rare numbers.`,
    hard: msg`Remembers every card, and plans its bid from the start.`,
  },
};
