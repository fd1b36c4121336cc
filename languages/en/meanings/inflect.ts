// English's regular endings, on words in upper case.
import type { PartOfSpeech } from "../../language.ts";

/** Ends in one vowel and one consonant, which may double: STOP, TRAVEL. */
const MAY_DOUBLE = /(^|[^AEIOU]|QU)[AEIOU][^AEIOUWXY]$/;
const ONE_SYLLABLE = /^([^AEIOU]|QU)*[AEIOU][^AEIOU]$/;

export function withS(word: string): string {
  if (/[^AEIOU]Y$/.test(word)) return `${word.slice(0, -1)}IES`;
  return /(S|X|Z|CH|SH)$/.test(word) ? `${word}ES` : `${word}S`;
}

/** For ED, ING, ER and EST. Whether a longer word doubles its last letter depends on its stress. */
export function withEnding(word: string, ending: string, doubles = ONE_SYLLABLE.test(word)): string {
  if (doubles && MAY_DOUBLE.test(word)) return word + word.slice(-1) + ending;
  if (ending !== "ING") return word.replace(/E$/, "").replace(/([^AEIOU])Y$/, "$1I") + ending;
  return /IE$/.test(word) ? `${word.slice(0, -2)}YING` : `${word.replace(/([^EOY])E$/, "$1")}ING`;
}

/** Plurals from Latin, Greek and Old English, as the singular's ending and the plural's. */
const OTHER_PLURALS: readonly (readonly [RegExp, string])[] = [
  [/O$/, "OES"],
  [/([^T])CH$/, "$1CHS"],
  [/MAN$/, "MEN"],
  [/([AEIL])FE?$/, "$1VES"],
  [/SIS$/, "SES"],
  [/(.{4})US$/, "$1I"],
  [/(.{3})UM$/, "$1A"],
  [/(.{4})A$/, "$1AE"],
  [/(.{3})[EI]X$/, "$1ICES"],
  [/EAU$/, "EAUX"],
];

/** Every spelling that a form of the word could have. The dictionary says which of them exist. */
export function possibleForms(word: string, part: PartOfSpeech): string[] {
  const ended = (...endings: string[]): string[] =>
    endings.flatMap((ending) => [withEnding(word, ending), withEnding(word, ending, true)]);
  switch (part) {
    case "noun":
      return [
        withS(word),
        ...OTHER_PLURALS.filter(([end]) => end.test(word)).map(([end, plural]) => word.replace(end, plural)),
      ];
    case "verb": {
      const others = /C$/.test(word) ? [`${word}KED`, `${word}KING`] : /O$/.test(word) ? [`${word}ES`] : [];
      // AGEING and SINGEING keep their E.
      return [withS(word), ...ended("ED", "ING"), ...(/GE$/.test(word) ? [`${word}ING`] : []), ...others];
    }
    case "adjective": {
      const stem = word.replace(/([^AEIOU])Y$/, "$1I");
      const derived = word.length > 3 ? [`${stem}NESS`, `${stem}NESSES`, `${stem}LY`] : [];
      return [...ended("ER", "EST"), ...derived];
    }
    default:
      return [];
  }
}
