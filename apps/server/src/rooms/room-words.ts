import { isBanned } from "@going-once/languages/unfit";
import type { Result, RoomDictionary } from "@going-once/rules";
import { languageOfPlay, type Room } from "@going-once/rules/room";
import { type Dictionary, familiarWords, hostWords, isRudeIn, twoLetterWords } from "@going-once/words";
import { refuse } from "../platform/messages.ts";
import { type DictionaryRef, dictionaryFrom } from "../workers/tasks.ts";
import type { LoadedList, WordLists } from "../workers/word-lists.ts";

/** Holds a room's word list, so that looking a word up never has to wait. */
export class RoomWords {
  /** The one in use, and any that are on their way in. */
  private held: LoadedList[] = [];
  private uploads = 0;
  private isClosed = false;

  constructor(private readonly lists: WordLists) {}

  /** Readies a stored room's list. False if the database does not have it. */
  async load({ wordList }: Room): Promise<boolean> {
    const list = wordList && (await this.lists.hold(wordList.id, "rooms"));
    if (list) this.held.push(list);
    return Boolean(list) || !wordList;
  }

  /** Readies a new list before `submit` names it, and then lets go of whichever the room is left without. */
  async change(id: string, submit: () => Promise<Result<null>>, room: () => Room): Promise<Result<null>> {
    const list = await this.lists.hold(id, "hosts");
    if (!list) return refuse("unavailable");
    this.held.push(list);
    this.uploads++;
    try {
      return this.lists.isTooMuch(list) ? refuse("lists-full") : await submit();
    } finally {
      if (--this.uploads === 0) this.keepOnly(this.isClosed ? undefined : room().wordList?.id);
    }
  }

  close(): void {
    this.isClosed = true;
    this.keepOnly(undefined);
  }

  /** With its vocabularies built, so that the bots' threads keep nothing for any room. */
  async forBots(room: Room): Promise<DictionaryRef> {
    const language = languageOfPlay(room);
    const own = room.wordList && (await this.listOf(room).withLevels(language, room.wordList.mode, "rooms"));
    return { language, own };
  }

  private keepOnly(id: string | undefined): void {
    const kept = this.held.findIndex((list) => list.id === id);
    for (const [at, list] of this.held.entries()) if (at !== kept) this.lists.release(list);
    this.held = this.held.filter((_, at) => at === kept);
  }

  private refOf(room: Room): DictionaryRef {
    const own = room.wordList && { list: this.listOf(room).packed, mode: room.wordList.mode };
    return { language: languageOfPlay(room), own };
  }

  private listOf({ wordList }: Room): LoadedList {
    const list = this.held.find(({ id }) => id === wordList?.id);
    if (!list) throw new Error("A room's word list was used before it was ready");
    return list;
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
