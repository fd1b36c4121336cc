// Prints the tables of docs/bots.md.
import { parseArgs } from "node:util";
import { ENGLISH, languageIds } from "@going-once/languages";
import { printBalance } from "./balance.ts";
import { printBlind } from "./blind.ts";
import { printLadder } from "./ladder.ts";
import { printParty } from "./party.ts";
import type { Run } from "./tables.ts";

const TABLES = { ladder: printLadder, party: printParty, blind: printBlind, balance: printBalance };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: "string", default: "1000" },
    game: { type: "string" },
    preset: { type: "string" },
    language: { type: "string", default: ENGLISH.id },
    seed: { type: "string", default: "ladder" },
    players: { type: "string" },
  },
});
if (
  !/^[1-9]\d*$/.test(values.games) ||
  !languageIds().includes(values.language) ||
  positionals.some((name) => !(name in TABLES))
) {
  const flags = "[--games N] [--game G] [--preset P] [--players N] [--language L] [--seed S]";
  console.error(`Usage: figures [${Object.keys(TABLES).join("|")}]... ${flags}`);
  process.exit(2);
}

const allows = (asked: string | undefined, value: string | number): boolean =>
  asked === undefined || asked.split(",").includes(String(value));
const run: Run = {
  games: Number(values.games),
  language: values.language,
  seed: values.seed,
  wants: ([game, preset], players) =>
    allows(values.game, game) && allows(values.preset, preset) && allows(values.players, players),
};
for (const [name, print] of Object.entries(TABLES)) {
  if (positionals.length === 0 || positionals.includes(name)) print(run);
}
