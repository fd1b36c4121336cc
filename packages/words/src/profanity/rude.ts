import { ENGLISH, foldWord } from "@going-once/languages";
import { unfitIn } from "@going-once/languages/unfit";
import { hasDisguisedWord, unmasked } from "./disguised.ts";
import { isHateful } from "./hateful.ts";
import { withoutInnocent } from "./innocent.ts";
import { hasStarredWord } from "./starred.ts";

/** For the family switch: a name, a line of chat or one word. It sees through the usual disguises. */
export function isRude(text: string): boolean {
  const rest = withoutInnocent(text);
  const split = rest.replace(/(?<=\p{Ll})(?<!\bMa?c)(?=\p{Lu})/gu, " ");
  return isRudeAsSpelt(rest) || (split !== rest && isRudeAsSpelt(split));
}

function isRudeAsSpelt(text: string): boolean {
  const plain = joinSpacedLetters(foldWord(text, ENGLISH));
  const readings = [plain, unmasked(plain)];
  return (
    readings.some(
      (reading) => isHateful(reading) || reading.split(/[^A-Z]+/).some(unfitIn(ENGLISH).isRude),
    ) ||
    hasStarredWord(plain) ||
    hasDisguisedWord(plain)
  );
}

/** Joins letters that are spelt out with gaps: "W O R D" and "W.O.R.D". */
function joinSpacedLetters(text: string): string {
  return text.replace(/(?<![A-Z0-9'’])[A-Z](?:[ ._*-][A-Z](?![A-Z0-9'’])){2,}/g, (run) =>
    run.replace(/[^A-Z]/g, ""),
  );
}
