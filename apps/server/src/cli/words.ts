import type { Language } from "@going-once/languages";
import { columnSchema } from "@going-once/protocol";
import { english } from "@going-once/rules/english";
import type { ColumnChoice, Columns, WordList } from "@going-once/words";
import { Command, InvalidArgumentError } from "commander";
import { languageOption } from "./language.ts";
import { readWordFile } from "./word-file.ts";

export function wordsCommand(): Command {
  const command = new Command("words");
  return command
    .description("read a word list as a room would, and print its words")
    .argument("<file>", "a text, CSV, .xlsx or .docx file")
    .addOption(languageOption())
    .option("--column <n>", 'the column of a table to read, from 1, or "all"', parseColumn)
    .action(async (file: string, { language, column }: { language: Language; column?: ColumnChoice }) => {
      const list = await readWordFile(command, file, { language, column });
      process.stdout.write(`${list.words.join("\n")}\n`);
      process.stderr.write(`${report(list).join("\n")}\n`);
    });
}

function parseColumn(text: string): ColumnChoice {
  const column = columnSchema.safeParse(text);
  if (!column.success) throw new InvalidArgumentError('Give a number from 1, or "all".');
  return column.data;
}

function describeColumns({ choices }: Columns): string {
  const named = choices.map(
    ({ column, heading, sample }) => `${column} (${heading || `${sample.join(", ")}…`})`,
  );
  return `Several columns could hold the words: ${named.join(", ")}. Choose with --column N, or --column all.`;
}

function report({ words, skipped, skippedCount, repeats, layout, columns }: WordList): string[] {
  const unlisted = skippedCount - skipped.length;
  return [
    ...skipped.map(({ line, text, why }) => `line ${line}: skipped "${text}": ${english(why)}`),
    ...(unlisted > 0 ? [`and ${unlisted} more skipped`] : []),
    ...(columns ? [describeColumns(columns)] : []),
    `Read as ${english(layout)}: ${words.length} taken, ${skippedCount} skipped, ${repeats} repeated.`,
  ];
}
