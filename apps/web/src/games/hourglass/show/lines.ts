// What the owl says as the bids and the stacks turn over.
import { t } from "@lingui/core/macro";
import type { Lines } from "../../shared/show/remarks.ts";

export type Kind = keyof typeof LINES;

export const LINES = {
  lowest: [
    ({ name }) => t`The lowest card in the deck. ${name} means business.`,
    ({ name }) => t`${name} has been saving that one.`,
    ({ name }) => t`It does not get lower than that, ${name}.`,
  ],
  byLetter: [
    ({ name, rival }) => t`${name} and ${rival} bid the same. The little letter decides!`,
    ({ name, rival }) => t`A tie! ${name} goes ahead of ${rival} by a whisker.`,
    ({ rival }) => t`So close, ${rival}. Blame the alphabet.`,
  ],
  haul: [
    ({ name }) => t`What a haul! ${name} remembered every card.`,
    ({ amount, name }) => t`${amount} points! Did you peek, ${name}?`,
    ({ name }) => t`${name} has struck gold.`,
    ({ name }) => t`Oh, well chosen, ${name}.`,
    () => t`That stack was wasted lying face down.`,
  ],
  poison: [
    () => t`Oh dear. Who put those there, I wonder?`,
    ({ name }) => t`Chin up, ${name}. It builds character.`,
    ({ name }) => t`${name}, that stack had a trap in it.`,
    ({ name }) => t`I did try to cough, ${name}.`,
    () => t`Somebody at this table is smiling.`,
  ],
  comeback: [
    ({ name }) => t`From last place to first! Take a bow, ${name}.`,
    ({ name }) => t`${name} was only lulling you all.`,
    ({ name }) => t`What a comeback from ${name}!`,
  ],
  lead: [
    ({ name }) => t`${name} takes the lead.`,
    ({ name }) => t`A new leader! Enjoy the view, ${name}.`,
    ({ name, rival }) => t`${name} slips in front of ${rival}.`,
    ({ rival }) => t`Look behind you, ${rival}. No, in front.`,
  ],
  leftover: [
    () => t`The stack that nobody wanted, and it is a good one!`,
    ({ name }) => t`${name} picks last and laughs last.`,
  ],
  nothing: [
    () => t`All those cards, and not a point moves.`,
    ({ name }) => t`${name} gains nothing and loses nothing. Very tidy.`,
  ],
} satisfies Lines<string>;
