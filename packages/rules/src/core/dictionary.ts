/** A room's words, as the server lends them to the rules. Words are in upper case. */
export interface RoomDictionary {
  /** The id of its language. */
  readonly language: string;
  has(word: string): boolean;
  /** Whether it is a slur with no innocent sense, or the family switch keeps it out of this room. */
  isBarred(word: string): boolean;
  twoLetterWords(): readonly string[];
  /** Well-known words, fit for anyone to read, that these tiles can spell. Sorted. */
  familiarWords(tiles: string, longest: number): readonly string[];
  /** The host's own list, if the room has one: how many words it has, and those of them that may be played. */
  hostList(): { readonly size: number; playable(): readonly string[] } | null;
}

/** What a game may deal from. */
export type DealtWords = Pick<RoomDictionary, "familiarWords" | "hostList">;
