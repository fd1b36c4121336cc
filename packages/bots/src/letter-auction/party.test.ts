import { sum, times } from "@going-once/rules";
import { spareTiles, suggestedPayment } from "@going-once/rules/letter-auction";
import { defaultDictionary } from "@going-once/words";
import { expect, inject, test } from "vitest";
import { chooseMove } from "../bots.ts";
import { playGame } from "../simulation/play-game.ts";
import { middleOf } from "../simulation/standings.ts";
import { ask, matchOf, stepsOf } from "../testing/ask.ts";
import { blindAt } from "./yardsticks.ts";

function play(bots, games, choose = undefined) {
  return times(games, (seed) =>
    playGame(matchOf("letter-auction", bots, {}, `${seed}`, "party"), defaultDictionary(), choose),
  );
}

const meanScore = (games, seat) => sum(games.map(({ tally }) => tally.scores[seat])) / games.length;
const even = play(["medium", "medium", "medium", "medium"], 10);

test("medium bots spread their prices, make commissions and trade", () => {
  const [low, high] = middleOf(even.flatMap(({ state }) => state.table.sales.map(({ price }) => price)));
  expect(high / low).toBeGreaterThan(1.7);
  const hands = even.flatMap(({ state }) => state.hands);
  const makers = hands.filter(({ commissions, words }) =>
    commissions.some(({ word }) => words.includes(word)),
  );
  expect(makers.length / hands.length).toBeGreaterThan(0.7);
  expect(sum(even.map(({ state }) => state.table.trades.length))).toBeGreaterThanOrEqual(even.length);
});

test("a bot usually sells a spare letter to a person on the suggested terms", () => {
  const answers = even.flatMap((played) => {
    const { state, input } = [...stepsOf("letter-auction", played)].find(
      ({ input }) => input.move?.type === "done",
    );
    const [bot, person] = [input.by, (input.by + 1) % 4];
    const bidders = state.table.bidders.with(person, { ...state.table.bidders[person], presence: "here" });
    const table = { ...state.table, bidders, trades: [] };
    // A newcomer has made nothing but their commissions.
    const theirs = { ...state.hands[person], words: [] };
    return [...new Set(spareTiles(bidders[bot].tiles, state.hands[bot].commissions))].map((tile) => {
      const give = suggestedPayment(tile, table, theirs);
      const offers = [
        { id: 1, status: "open", from: person, to: bot, give, get: { tiles: tile, tokens: 0 } },
      ];
      const hands = state.hands.with(bot, { ...state.hands[bot], offers });
      return ask("letter-auction", { ...state, table, hands }, bot, "medium", { now: input.at }).type;
    });
  });
  expect(answers.filter((type) => type === "accept").length).toBeGreaterThan(0.7 * answers.length);
});

test("idle never pays, and scores under half of what an easy bot does", () => {
  const games = play(["idle", "easy", "medium", "medium"], 5);
  const bought = games.flatMap(({ state }) => state.table.sales.filter(({ seat }) => seat === 0));
  expect(bought.filter(({ price }) => price > 0)).toEqual([]);
  expect(meanScore(games, 0)).toBeLessThan(meanScore(games, 1) / 2);
});

test("blind leaves the same maximum on every lot that it can afford", () => {
  const [played] = play(["blind", "medium", "medium", "medium"], 1);
  const maxima = [...stepsOf("letter-auction", played)].filter(
    ({ state, input }) => input.by === 0 && input.move.amount < state.table.bidders[0].tokens,
  );
  expect(maxima.length).toBeGreaterThan(5);
  expect(new Set(maxima.map(({ input: { move } }) => `${move.type} ${move.amount}`)).size).toBe(1);
});

// The gap has a standard error of 1.5 points in 60 games, so this has no short form, and a narrow gap needs more.
test.runIf(inject("full")).each([
  [0.9, 3, 60],
  [0.8, 2, 240],
])(
  "blind at %d of the average price scores over %d points less than the bots that look",
  (rate, margin, count) => {
    const blind = blindAt(rate);
    const choose = (question, dictionary, seat) =>
      (seat === 0 && blind.move(question)) || chooseMove(question, dictionary);
    const games = play(["medium", "medium", "medium", "medium"], count, choose);
    expect(meanScore(games, 0)).toBeLessThan(
      sum([1, 2, 3].map((seat) => meanScore(games, seat))) / 3 - margin,
    );
  },
  600_000,
);
