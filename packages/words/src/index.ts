export type { Level } from "./built-in.ts";
export { decodeText } from "./decode-text.ts";
export {
  type Dictionary,
  defaultDictionary,
  dictionaryWith,
  familiarWords,
  hostWords,
  isRudeIn,
  type ListMode,
  twoLetterWords,
} from "./dictionary.ts";
export type { ColumnChoice, Columns } from "./list/entry.ts";
export {
  LIST_LIMITS,
  type ListLimits,
  type ListOptions,
  readWordList,
  type Skipped,
  type WordList,
} from "./list/read.ts";
export { meaningOf } from "./meanings.ts";
export {
  type PackedDictionary,
  type PackedLevels,
  type PackedList,
  packedBytes,
  packLevels,
  packList,
  unpackDictionary,
} from "./packed.ts";
export { isRudeText } from "./profanity/in-language.ts";
export { hasOffensiveRun } from "./profanity/room-codes.ts";
export { isRude } from "./profanity/rude.ts";
export { type BestWords, bestWords } from "./search/best-words.ts";
export { spellingOf } from "./spellings.ts";
export { type Vocabulary, vocabulary } from "./vocabulary.ts";
export { LONGEST_LISTED, wordSetOf } from "./word-set.ts";
