import "./platform/zod-set-up.ts";
import { CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { backupCommand } from "./cli/backup.ts";
import { bestWordsCommand } from "./cli/best-words.ts";
import { makeEveryFlagCount } from "./cli/every-flag-counts.ts";
import { replayCommand } from "./cli/replay.ts";
import { serveCommand } from "./cli/serve.ts";
import { simulateCommand } from "./cli/simulate.ts";
import { wordsCommand } from "./cli/words.ts";
import { NotNowError, StartError } from "./platform/start-error.ts";

const NOT_NOW = 1;
const WRONG_CALL = 2;

// A compose file or a service unit gives an empty variable for one that is not set.
for (const [name, value] of Object.entries(process.env))
  if (value === "" && /^(GOING_ONCE_|PORT$)/.test(name)) delete process.env[name];

/** Commander quotes what it does not understand, and that may be a database's address. */
function outputError(text: string, write: (text: string) => void): void {
  const line = text.trim().replaceAll("\n", " ");
  write(`${line.replace(/(?<=:\/\/)\S*@/g, "***@").replace(/(?<=password=)[^\s&']*/gi, "***")}\n`);
}

const program = serveCommand()
  .version(manifest.version)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError });
for (const command of [simulateCommand, bestWordsCommand, wordsCommand, replayCommand, backupCommand]) {
  program.addCommand(command().exitOverride().configureOutput({ outputError }));
}
makeEveryFlagCount(program);

// Whoever reads our output may stop early, as `head` does.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof StartError) process.stderr.write(`error: ${error.message}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has already printed its own errors, and ends --help by throwing too.
  if (error instanceof NotNowError) process.exitCode = NOT_NOW;
  else process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_CALL;
}
