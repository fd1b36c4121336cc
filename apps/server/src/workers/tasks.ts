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
  type PackedDictionary,
  type PackedLevels,
  type PackedList,
  packLevels,
  packList,
  readWordList,
  type Skipped,
  unpackDictionary,
} from "@going-once/words";
import { parseJson } from "../platform/json.ts";
import { hashOf } from "../platform/secrets.ts";
import { withAccents } from "./report-accents.ts";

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

/** Which dictionary a room or a game uses. */
export interface DictionaryRef {
  readonly language: string;
  readonly own: PackedDictionary | null;
}

export function dictionaryFrom({ language, own }: DictionaryRef): Dictionary {
  return own ? unpackDictionary(own, languageOf(language)) : defaultDictionary(languageOf(language));
}

export const TASKS = {
  move({ question, dictionary }: { question: Question; dictionary: DictionaryRef }): unknown {
    return chooseMove(question, dictionaryFrom(dictionary));
  },

  analyse({ record, own }: { record: string; own: PackedDictionary | null }): Result<unknown> {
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

  /** `text` has a word a line. */
  packList(text: string): PackedList {
    return packList(text.split("\n"));
  },

  packLevels({ language, own }: { language: string; own: PackedDictionary }): PackedLevels {
    return packLevels(own, languageOf(language));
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
