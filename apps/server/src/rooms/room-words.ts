import { isBanned } from "@going-once/languages/unfit";
import type { RoomDictionary } from "@going-once/rules";
import { languageOfPlay, type Room } from "@going-once/rules/room";
import { type Dictionary, familiarWords, hostWords, isRudeIn, twoLetterWords } from "@going-once/words";
import { type Dictionaries, keyOf, type ListRef } from "../workers/dictionaries.ts";
import { type DictionaryRef, dictionaryFrom, type OwnDictionary } from "../workers/tasks.ts";

/** The newest lists that are held beside the one in use, in case several uploads cross. */
const SPARE_LISTS = 3;

/** Holds a room's dictionary, so that looking a word up never has to wait. */
export class RoomWords {
  private held: OwnDictionary[] = [];

  constructor(private readonly dictionaries: Dictionaries) {}

  /** Readies a list before an input names it. False if the database does not have it. */
  async prepare(list: ListRef | null, inUse: ListRef | null): Promise<boolean> {
    const own = await this.dictionaries.of(list);
    if (!own) return own === null;
    const kept = this.held.filter(({ key }, age) => age < SPARE_LISTS || (inUse && key === keyOf(inUse)));
    this.held = [own, ...kept];
    return true;
  }

  refOf(room: Room): DictionaryRef {
    return { language: languageOfPlay(room), own: this.own(room) };
  }

  private own({ wordList }: Room): OwnDictionary | null {
    if (!wordList) return null;
    const own = this.held.find(({ key }) => key === keyOf(wordList));
    if (!own) throw new Error("A room's word list was used before it was ready");
    return own;
  }

  /** Nothing is looked up until it is asked for, since most commands need no word. */
  dictionary(room: Room): RoomDictionary {
    const words = (): Dictionary => dictionaryFrom(this.refOf(room));
    const isBarred = (word: string): boolean =>
      isBanned(word, words().language) || (room.switches.family && isRudeIn(words(), word));
    return {
      language: languageOfPlay(room),
      has: (word) => words().has(word),
      isBarred,
      twoLetterWords: () => twoLetterWords(words()),
      familiarWords: (tiles, longest) => familiarWords(words(), tiles, longest),
      hostList: () =>
        room.wordList && {
          size: room.wordList.words,
          playable: () => hostWords(words()).filter((word) => !isBarred(word)),
        },
    };
  }
}
