import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
};

/** Reads a file, or ends the command with the reason. One byte past the limit is enough to refuse it. */
export function readBytes(command: Command, file: string, limit: number): Promise<Buffer> {
  return buffer(createReadStream(file, { end: limit })).catch(
    ({ code = "", message }: NodeJS.ErrnoException) =>
      command.error(`error: cannot read ${file}: ${CAUSES[code] ?? message}`, { exitCode: 2 }),
  );
}
