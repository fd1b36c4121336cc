// What a language's folder gives. CONTRIBUTING.md has the steps to add one.

/** How tiles spell a language's words. */
export interface Spelling {
  /** In upper case and in the language's own order: 32 letters at most. Any other accent is dropped. */
  readonly alphabet: string;
  /** Capitals that have no tile, and that Unicode does not split into a letter and an accent. */
  readonly speltOut: Readonly<Record<string, string>>;
}

/** A folder's `language.ts`. Pages load it, so it holds no lists of words. */
export interface Language extends Spelling {
  /** The folder's name, which is a BCP 47 tag. */
  readonly id: string;
  /** In the language itself. */
  readonly name: string;
  readonly vowels: string;
  /** The letters that have each number of copies: 100 tiles, with every letter among them. */
  readonly tiles: readonly (readonly [copies: number, letters: string])[];
  /** What may stand before a word in a vocabulary list, in lower case. One that elides ends in an apostrophe. */
  readonly articles: readonly string[];
  /** The sources of its dictionary, as the lobby names them. */
  readonly dictionaryName: string;
  readonly guidedDeal: GuidedDeal;
}

/**
 * The guided game: four lots of three tiles, for a learner and a rival. Each lot brings one idea: a bid,
 * being outbid, a commission, a pass. The rival begins with a letter of the learner's commission, so that it
 * must be traded for.
 */
export interface GuidedDeal {
  /** In the order of sale. */
  readonly deck: string;
  /** By seat. */
  readonly racks: readonly string[];
  readonly commissions: readonly (readonly string[])[];
  /** Words that the learner's spare tiles may spell, the likeliest first. */
  readonly examples: readonly string[];
}

/** A folder's `unfit.ts`. Words are as tiles spell them. */
export interface Unfit {
  isSlur(word: string): boolean;
  /** Whether the family switch refuses it. Every slur is rude. */
  isRude(word: string): boolean;
  /** A slur that has an innocent sense too, and so still counts. Without this, no slur counts. */
  hasInnocentSense?(word: string): boolean;
  /** Not rude, but not for a bot or a hint to show to a child. */
  isAdult?(word: string): boolean;
}

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb" | "other";

export interface Meaning {
  /** The word that `text` explains: WALK, for WALKED. */
  readonly base: string;
  readonly part: PartOfSpeech;
  /** One short sense, fit for a child. */
  readonly text: string;
}

/** What a folder's `sources.ts` returns to the build. Words are as they are written, in any case. */
export interface Sources {
  readonly dictionary: readonly string[];
  /** What the easier bots know. */
  readonly everyday: readonly string[];
  /** What the middling bots know besides. */
  readonly common: readonly string[];
  /** Words of four to six letters that a child knows, and that are pleasant to be asked for. */
  readonly commissions: readonly string[];
  /** Words with their accents, to show them by. Of several that the same tiles spell, the first counts. */
  readonly written?: readonly string[];
  /** By word, as tiles spell it. A language may have none. */
  readonly meanings?: ReadonlyMap<string, Meaning>;
}
