import { randomBytes } from "node:crypto";
import { setImmediate } from "node:timers/promises";
import {
  describeSpread,
  describeWins,
  dictionaryFor,
  drawFor,
  type Match,
  participantsOf,
  playersOf,
  playGame,
  Standings,
  seedOf,
} from "@going-once/bots";
import { GAME_IDS, GAMES, nth, resolveOptions } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import { Command } from "commander";
import { describeHouseRules, either, listHouseRules, parseHouseRules, plain } from "./house-rules.ts";
import { columns, outcomeLine, outcomeTable } from "./outcome.ts";

const MOST_GAMES = 1_000_000;

interface Options {
  readonly bots?: string;
  readonly games: string;
  readonly seed?: string;
  readonly preset?: string;
  readonly option?: readonly string[];
  readonly json?: boolean;
}

type Fail = (cause: string) => never;

export function simulateCommand(): Command {
  const command = new Command("simulate");
  const fail: Fail = (cause) => command.error(`error: ${cause}`, { exitCode: 2 });
  return command
    .description("play games between bots, to try out house rules")
    .argument("<game>", either(GAME_IDS))
    .option("--bots <levels>", "one seat for each, such as easy,hard")
    .option("--games <n>", "how many games to play", "1")
    .option("--seed <text>", "the same seed plays the same games (default: a random one)")
    .option("--preset <name>", "the options to start from (default: classic)")
    .option("--option <key=value>", "a house rule; may be repeated", (pair, pairs: string[] = []) => [
      ...pairs,
      pair,
    ])
    .option("--json", "print a JSON line for each game")
    .addHelpText("after", gamesHelp)
    .action(async (game: string, options: Options) => {
      const games = /^\d+$/.test(options.games) ? Number(options.games) : 0;
      if (games < 1 || games > MOST_GAMES) {
        fail(`--games takes a whole number from 1 to ${MOST_GAMES}, not "${options.games}".`);
      }
      await simulate(parseMatch(game, options, fail), games, options.json === true, fail);
    });
}

function gamesHelp(): string {
  return GAME_IDS.map((id) => {
    const presets = either(GAMES[id].presets.map((preset) => preset.id));
    return `\nOptions of ${id} (preset ${presets}; bots ${either(playersOf(id))}):\n${listHouseRules(GAMES[id])}`;
  }).join("\n");
}

function parseMatch(gameName: string, given: Options, fail: Fail): Match {
  const choose = <Name extends string>(kind: string, name: string, names: readonly Name[]): Name =>
    names.find((known) => plain(known) === plain(name)) ??
    fail(`there is no ${kind} "${name}". Choose ${either(names)}.`);

  const id = choose("game", gameName, GAME_IDS);
  const game = GAMES[id];
  const levels =
    given.bots ?? fail(`name the players, as in --bots easy,hard. Choose ${either(playersOf(id))}.`);
  const bots = levels.split(",").map((level) => choose("bot level", level, playersOf(id)));
  if (bots.length < 2 || bots.length > game.mostSeats) {
    fail(`${english(game.name)} takes 2 to ${game.mostSeats} players, and --bots names ${bots.length}.`);
  }
  const presets = game.presets.map((preset) => preset.id);
  const preset = choose(`${english(game.name)} preset`, given.preset ?? nth(presets, 0), presets);
  const changes = parseHouseRules(game, given.option ?? [], fail);

  const options = resolveOptions(game, preset, changes, bots.length);
  const match = { game: id, options, bots, seed: given.seed ?? randomBytes(4).toString("hex") };
  const obstacle = game.whyNotStart(options, participantsOf(match));
  return obstacle ? fail(english(obstacle)) : match;
}

async function simulate(match: Match, games: number, json: boolean, fail: Fail): Promise<void> {
  const print = (text: string): boolean => process.stdout.write(`${text}\n`);
  const { game, bots, options } = match;
  const standings = new Standings(game, bots.length);
  if (!json) {
    const count = games === 1 ? "1 game" : `${games} games`;
    print(`${english(GAMES[game].name)}, ${count}, seed ${match.seed}\n${describeHouseRules(options)}\n`);
  }
  for (let at = 0; at < games; at++) {
    const seed = seedOf(match.seed, at);
    const drawn = drawFor({ ...match, seed }, dictionaryFor(match));
    if (drawn && !drawn.ok) fail(`the game with the seed "${seed}" cannot be dealt. ${english(drawn)}`);
    const played = playGame({ ...match, seed }, dictionaryFor(match));
    const finished = { game, seed, players: bots.map((bot) => ({ bot })), ...played };
    if (json) print(outcomeLine(finished));
    else if (games === 1) print(outcomeTable(finished));
    else standings.add(played);
    // Lets the line out, and lets a closed pipe be noticed.
    await setImmediate();
  }
  if (standings.games > 0) print(describeStandings(match, standings));
}

function describeStandings({ bots }: Match, { games, wins, points, measures }: Standings): string {
  const seats = bots.map((bot, seat) => [
    String(seat + 1),
    bot,
    describeWins(nth(wins, seat), games),
    (nth(points, seat) / games).toFixed(1),
  ]);
  const spreads = [...measures].map(([name, values]) => [name, describeSpread(values)]);
  return [
    columns([["seat", "bot", "wins (95% interval)", "mean score"], ...seats]),
    columns([["", "mean (middle 80%)"], ...spreads]),
  ].join("\n\n");
}
