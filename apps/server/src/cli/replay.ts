import { creditedPlayer, GAMES, type KnownDeal, replay } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import { decodeText } from "@going-once/words";
import { Command } from "commander";
import { readBytes } from "./file.ts";
import { outcomeLine, outcomeTable, printable } from "./outcome.ts";

const MOST_MIB = 64;
const MOST_BYTES = MOST_MIB * 2 ** 20;

export function replayCommand(): Command {
  const command = new Command("replay");
  return command
    .description("play an exported game through the rules, and print its tally")
    .argument("<file>", "a game exported from its review")
    .option("--json", "print the tally as a JSON line")
    .action(async (file: string, { json }: { json?: boolean }) => {
      const fail = (cause: string): never =>
        command.error(printable(`error: ${file}: ${cause}`), { exitCode: 2 });
      const bytes = await readBytes(command, file, MOST_BYTES);
      if (bytes.length > MOST_BYTES) fail(`This is over ${MOST_MIB} MiB, far more than any game.`);
      const played = replay(parseJson(await decodeText(bytes), fail));
      if (!played.ok) return fail(english(played));

      const { record, states, tally } = played.value;
      const players = record.participants.seats.map((_, seat) => creditedPlayer(record, seat));
      const finished = { ...record, players, state: states.at(-1), tally };
      const ending = tally.early ? " The host ended it early." : "";
      const heading = `${english(GAMES[record.game].name)}: all ${record.inputs.length} steps follow the rules.${ending}${knownDealNote(record.knownDeal)}`;
      process.stdout.write(`${json ? outcomeLine(finished) : `${heading}\n\n${outcomeTable(finished)}`}\n`);
    });
}

function knownDealNote(known: KnownDeal | undefined): string {
  if (!known) return "";
  const sources = [
    known.date && `the daily auction of ${known.date}`,
    known.rival && `game ${printable(known.rival.review)} dealt again`,
  ];
  return `\nIt is a known deal: ${sources.filter(Boolean).join(", and ") || "its seed was no secret"}.`;
}

function parseJson(text: string | null, fail: (cause: string) => never): unknown {
  if (text?.trim() === "") return fail("The file is empty.");
  if (!text?.trimStart().startsWith("{"))
    return fail("This is not a Going Once game, which is a JSON object.");
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const step = stepAt(text, message);
    return fail(`${step ? `The JSON breaks at step ${step}` : "The JSON is damaged"}: ${message}`);
  }
}

/** The step in which the parser gave up, if it says where that was. Else 0. */
function stepAt(text: string, message: string): number {
  const position = message.includes("end of JSON")
    ? text.length
    : Number(/position (\d+)/.exec(message)?.[1] ?? 0);
  const read = text.slice(0, position);
  if (!read.includes('"inputs"')) return 0;
  const steps = read.slice(read.lastIndexOf('"inputs"'));
  let depth = 0;
  let step = 0;
  for (const [mark] of steps.matchAll(/"(?:[^"\\]|\\.)*"|[[\]{}]/g)) {
    if (mark === "{" && depth === 1) step++;
    if (mark === "{" || mark === "[") depth++;
    if ((mark === "}" || mark === "]") && --depth === 0) return 0;
  }
  return step;
}
