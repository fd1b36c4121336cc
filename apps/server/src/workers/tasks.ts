// The work that is kept off the thread that serves rooms.

import { analyse, chooseMove, type Question } from "@going-once/bots";
import { ENGLISH, foldWord, languageOf } from "@going-once/languages";
import {
  type Attempt,
  accept,
  type ClassReport,
  classReport,
  type Message,
  type Result,
  replay,
  withRecordNames,
} from "@going-once/rules";
import {
  type ColumnChoice,
  type Columns,
  type Dictionary,
  defaultDictionary,
  type ListLimits,
  type ListMode,
  type PackedDictionary,
  packDictionary,
  readWordList,
  type Skipped,
  unpackDictionary,
} from "@going-once/words";
import { LRUCache } from "lru-cache";
import { parseJson } from "../platform/json.ts";
import { hashOf } from "../platform/secrets.ts";
import { withAccents } from "./report-accents.ts";

/** A room's own dictionary, under a key that is the same for the same words and mode. */
export interface OwnDictionary extends PackedDictionary {
  readonly key: string;
}

export interface ReadList {
  readonly id: string;
  /** One word a line. */
  readonly text: string;
  readonly words: number;
  readonly sample: string[];
  readonly skipped: Skipped[];
  readonly skippedCount: number;
  readonly layout: Message;
  readonly columns: Columns | null;
}

export interface FinishedLesson {
  readonly record: string;
  /** Their names, if any has changed since the game. */
  readonly people: string | null;
  readonly attempts: readonly Attempt[];
}

export interface ListFile {
  readonly bytes: Uint8Array;
  readonly limits: ListLimits;
  readonly language: string;
  readonly column: ColumnChoice | undefined;
}

const SAMPLE_SIZE = 12;

/** A bot's vocabularies are worked out once for each dictionary object, so the objects are kept. */
const unpacked = new LRUCache<string, Dictionary>({ max: 16 });

/** Which dictionary a room or a game uses. */
export interface DictionaryRef {
  readonly language: string;
  readonly own: OwnDictionary | null;
}

export function dictionaryFrom({ language, own }: DictionaryRef): Dictionary {
  if (!own) return defaultDictionary(languageOf(language));
  const key = `${language}:${own.key}`;
  const dictionary = unpacked.get(key) ?? unpackDictionary(own, languageOf(language));
  unpacked.set(key, dictionary);
  return dictionary;
}

export const TASKS = {
  move({ question, dictionary }: { question: Question; dictionary: DictionaryRef }): unknown {
    return chooseMove(question, dictionaryFrom(dictionary));
  },

  analyse({ record, own }: { record: string; own: OwnDictionary | null }): Result<unknown> {
    const replayed = replay(parseJson(record));
    if (!replayed.ok) return replayed;
    const { language = ENGLISH.id } = replayed.value.record.ruleSet;
    return accept(analyse(replayed.value, dictionaryFrom({ language, own })));
  },

  async report({ record, people, attempts }: FinishedLesson): Promise<Result<ClassReport>> {
    const replayed = replay(withRecordNames(parseJson(record), parseJson(people ?? "{}")));
    if (!replayed.ok) return replayed;
    const { language = ENGLISH.id } = replayed.value.record.ruleSet;
    return accept(await withAccents(classReport(replayed.value, attempts), languageOf(language)));
  },

  async readList({ bytes, limits, language, column }: ListFile): Promise<Result<ReadList>> {
    const list = await readWordList(bytes, {
      ...limits,
      language: languageOf(language),
      column,
      keepsLetters: true,
    });
    if (!list.ok) return list;
    const { words, skipped, skippedCount, layout, columns } = list;
    const text = words.join("\n");
    const stride = Math.ceil(words.length / SAMPLE_SIZE);
    const sample = words
      .filter((_, index) => index % stride === 0)
      .map((word) => foldWord(word, languageOf(language)));
    return accept({
      id: hashOf(text),
      text,
      words: words.length,
      sample,
      skipped,
      skippedCount,
      layout,
      columns,
    });
  },

  pack({ text, mode }: { text: string; mode: ListMode }): PackedDictionary {
    return packDictionary(text.split("\n"), mode);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof TASKS)[Name]>;

export function runTask<Name extends TaskName>(task: {
  name: Name;
  input: TaskInput<Name>;
}): TaskOutput<Name> {
  return (TASKS[task.name] as (input: TaskInput<Name>) => TaskOutput<Name>)(task.input);
}
