// Whether the Party preset is worth fighting over.
import { GAMES, nth, sum, times } from "@going-once/rules";
import type { State } from "@going-once/rules/letter-auction";
import { dictionaryFor, type PlayedGame, playGame } from "../play-game.ts";
import { describeWins, middleOf, Standings, seedOf } from "../standings.ts";
import { STARTER } from "./balance.ts";
import { matchOf, PARTY, percent, printHead, printRow, type Run } from "./tables.ts";

const LOTS_TO_GO = 5;
/** With less than this share of their purse, a player is all but broke. */
const BROKE = 0.1;

function countBroke({ table: { options, bidders, sales } }: State): number {
  const earlier = sales.slice(0, Math.ceil(options.tiles / options.lotSize) - LOTS_TO_GO);
  const spent = bidders.map((_, seat) => sum(earlier.map((sale) => (sale.seat === seat ? sale.price : 0))));
  return spent.filter((tokens) => options.tokens - tokens < BROKE * options.tokens).length;
}

function countMakers({ hands }: State): number {
  return hands.filter(({ commissions, words }) => commissions.some(({ word }) => words.includes(word)))
    .length;
}

function figuresFor(players: number, games: number, language: string): Record<string, string | number> {
  /** Medium bots fill the seats after these. */
  function play(first: readonly string[], each: (played: PlayedGame) => void = () => {}): Standings {
    const bots = times(players, (seat) => first[seat] ?? "medium");
    const standings = new Standings(PARTY[0], players);
    for (let game = 0; game < games; game++) {
      const match = matchOf(PARTY, bots, seedOf("party", game), { language });
      const played = playGame(first.length === 0 ? { ...match, quickest: 0 } : match, dictionaryFor(match));
      standings.add(played);
      each(played);
    }
    return standings;
  }

  const bySeat = new Standings(PARTY[0], players);
  let [makers, broke] = [0, 0];
  const even = play([], (played) => {
    bySeat.add(played, STARTER[PARTY[0]](played.dealt));
    makers += countMakers(played.state as State);
    broke += countBroke(played.state as State);
  });
  const { points } = play(["idle", "easy"]);
  const [low, high] = middleOf(even.measures.get("price") ?? []);
  return {
    games,
    "a fair share of wins": percent(1, players),
    "wins of `blind`": describeWins(nth(play(["blind"]).wins, 0), games),
    "score of `idle`, to an `easy` bot's": (nth(points, 0) / nth(points, 1)).toFixed(2),
    "90th percentile of prices, to the 10th": `${(high / low).toFixed(2)} (${high} to ${low})`,
    "players who make a commission": percent(makers, games * players),
    "trades a game": (sum(even.measures.get("trades") ?? []) / games).toFixed(2),
    "players all but broke with five lots to go": percent(broke, games * players),
    "wins by seat, from least to most": `${percent(Math.min(...bySeat.wins), games)} to ${percent(Math.max(...bySeat.wins), games)}`,
    "wins of the quickest": describeWins(nth(even.wins, 0), games),
    "minutes with people, by the clocks": GAMES[PARTY[0]].minutes(
      matchOf(
        PARTY,
        times(players, () => "medium"),
        "",
      ).options,
      players,
    ),
  };
}

export function printParty({ games, language, wants }: Run): void {
  const tables = [4, 2, 6, 12].filter((players) => wants(PARTY, players));
  const columns = tables.map((players) => figuresFor(players, games, language));
  printHead("", ...tables.map((players) => `${players} bidders`));
  for (const name of Object.keys(columns[0] ?? {}))
    printRow(name, ...columns.map((column) => column[name] ?? ""));
}
