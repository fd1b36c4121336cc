import { english } from "@going-once/rules/english";
import { LIST_LIMITS, type ListOptions, readWordList, type WordList } from "@going-once/words";
import type { Command } from "commander";
import { readBytes } from "./file.ts";

/** Reads the word list in a file, or ends the command with the reason. */
export async function readWordFile(command: Command, file: string, options: ListOptions): Promise<WordList> {
  const list = await readWordList(
    await readBytes(command, file, options.bytes ?? LIST_LIMITS.bytes),
    options,
  );
  return list.ok ? list : command.error(`error: ${file}: ${english(list)}`, { exitCode: 2 });
}
