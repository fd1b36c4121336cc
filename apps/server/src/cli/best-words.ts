import { isSpellable, type Language } from "@going-once/languages";
import {
  asTiles,
  type Commission,
  commissionOf,
  MOST_COMMISSIONS,
  RULE_SET,
  SHORTEST_WORD,
  wordScore,
} from "@going-once/rules/letter-auction";
import { type BestWords, bestWords, defaultDictionary, vocabulary, wordSetOf } from "@going-once/words";
import { Command } from "commander";
import { languageOption } from "./language.ts";
import { readWordFile } from "./word-file.ts";

/** Two decks, the most that a game holds. */
const MOST_TILES = 200;
/** A file of one's own need not fit a room's limits. */
const FILE_LIMITS = { bytes: 64 * 2 ** 20, words: 4_000_000 };

interface Options {
  readonly language: Language;
  readonly words?: string;
  readonly commissions?: string;
  readonly seconds: string;
  readonly json?: boolean;
}

export function bestWordsCommand(): Command {
  const command = new Command("best-words");
  return command
    .description("find the highest-scoring words for each rack")
    .argument("<letters...>", "racks, such as AEGLOVX")
    .addOption(languageOption())
    .option("--words <file>", "use exactly this word list, in place of the dictionary")
    .option("--commissions <words>", "words that score a commission's bonus, such as GAVE,TRAIN")
    .option("--seconds <n>", "time for each rack; then the best so far is given, as not proven", "30")
    .option("--json", "print a JSON line for each rack")
    .action(async (given: string[], options: Options) => {
      const { language } = options;
      const racks = given.map((text) => parseRack(command, text, language));
      const ms = 1000 * parseSeconds(command, options.seconds);
      const commissions =
        options.commissions === undefined ? [] : parseCommissions(command, options.commissions, language);
      const known =
        options.words === undefined
          ? vocabulary(defaultDictionary(language), "all")
          : wordSetOf(
              (await readWordFile(command, options.words, { ...FILE_LIMITS, language })).words,
              language,
            );
      for (const letters of racks) {
        const best = bestWords(letters, known, { ms }, commissions);
        process.stdout.write(
          `${options.json ? JSON.stringify({ letters, ...best }) : describe(letters, best, commissions)}\n`,
        );
      }
    });
}

function lettersOf({ alphabet }: Language): string {
  return `the letters ${alphabet.charAt(0)} to ${alphabet.slice(-1)}`;
}

function parseRack(command: Command, text: string, language: Language): string {
  const rack = asTiles(text, language);
  if (rack === "" || !isSpellable(rack, language)) {
    command.error(`error: a rack is made of ${lettersOf(language)}, and ${JSON.stringify(text)} is not`, {
      exitCode: 2,
    });
  }
  if (rack.length > MOST_TILES) {
    command.error(`error: a rack holds ${MOST_TILES} tiles at most, not ${rack.length}`, { exitCode: 2 });
  }
  return rack;
}

function parseCommissions(command: Command, text: string, language: Language): Commission[] {
  const words = [
    ...new Set(
      text
        .normalize("NFKC")
        .split(",")
        .map((word) => asTiles(word, language)),
    ),
  ];
  if (
    words.length > MOST_COMMISSIONS ||
    !words.every((word) => word.length >= SHORTEST_WORD && isSpellable(word, language))
  ) {
    const expected = `up to ${MOST_COMMISSIONS} words of ${lettersOf(language)}, such as GAVE,TRAIN`;
    command.error(`error: --commissions takes ${expected}, not ${JSON.stringify(text)}`, { exitCode: 2 });
  }
  return words.map((word) => commissionOf(word, RULE_SET));
}

function parseSeconds(command: Command, text: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  return command.error(`error: --seconds takes a number, such as 0.5, not "${text}"`, { exitCode: 2 });
}

function describe(
  letters: string,
  { score, words, optimal }: BestWords,
  commissions: readonly Commission[],
): string {
  const made = words.map((word) => `${word} (${wordScore(word, commissions)})`).join(" + ") || "no words";
  return `${letters}: ${made} = ${score}${optimal ? "" : ", not proven the best: allow more --seconds"}`;
}
