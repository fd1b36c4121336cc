import { withEndings } from "@going-once/languages/forms";

// What people write with stars in it. Model-labelled.
const SWEARING = [
  ...withEndings(`
    FUCK/S/ED/ER/ERS/IN/ING/OFF/YOU/WIT/FACE MOTHERFUCKER/S MOTHERFUCKING SHIT/S/E/TY/TING/HEAD/HOLE BULLSHIT
    CUNT/S BITCH/ES/Y/ING ASS/HOLE/HOLES ARSE/HOLE DUMBASS JACKASS BASTARD/S BOLLOCKS COCK/S/SUCKER CRAP
    DICK/S/HEAD PISS/ED PRICK/S PUSSY SLUT/S TWAT/S WANK/ER/ERS WHORE/S TITS PENIS PORN RAPE RAPIST
    NIGGER/S NIGGA/S FAG/GOT/GOTS RETARD/S/ED HITLER NAZI
  `),
];

/** Letters with signs among or after them. A dash or "!" is a sign only beside or between others. */
const STARRED = /(?<![A-Z])[A-Z]+(?:[*#%&@$•_!-]+[A-Z]+|[*#%&@$•]+)(?:[A-Z*#%&@$•]|[_!-](?=[A-Z*#%&@$•]))*/g;
/** Nobody counts the stars in this one. */
const ANY_LENGTH = /^F(?:U?\*{2,}(?:C?K|ING|ED|ER)|\*{3,})$/;

function isSwearing(starred: string): boolean {
  const fits = (word: string): boolean =>
    word.length === starred.length && [...starred].every((each, at) => each === "*" || each === word[at]);
  return ANY_LENGTH.test(starred) || SWEARING.some(fits);
}

/** Swearing with signs for some of its letters: F**K, S#!T. `text` is upper case. */
export function hasStarredWord(text: string): boolean {
  // Stars around a word stress it.
  const bare = text.replace(/(?<![A-Z*])(\*+)([A-Z][^ ]*?)\1(?![A-Z*])/g, "$2");
  return (bare.match(STARRED) ?? []).some((word) => isSwearing(word.replace(/[^A-Z]/g, "*")));
}
