import { sum, times } from "@going-once/rules";
import { defaultDictionary } from "@going-once/words";
import { expect, test } from "vitest";
import { playGame } from "../simulation/play-game.ts";
import { matchOf, stepsOf } from "../testing/ask.ts";
import { CHARACTERS } from "./characters.ts";
import { lexiconOf } from "./lexicon.ts";
import { limitFor } from "./limit.ts";

const play = (bots, seed) =>
  playGame(matchOf("letter-auction", bots, {}, `${seed}`, "party"), defaultDictionary());
const { dealt } = play(["medium", "medium", "medium"], "deal");

/** A level's mean limit for the first lot, were it of these tiles, with no commissions to sway it. */
function limitOn(level, tiles, id = 1) {
  const lexicon = lexiconOf(defaultDictionary(), CHARACTERS[level].words);
  const view = { level, table: dealt.table, hand: dealt.hands[0] };
  const lot = { ...dealt.table.phase, tiles, id };
  return sum(times(20, (seed) => limitFor({ ...view, seatSeed: `${seed}` }, lot, lexicon))) / 20;
}

/** The first seat's moves on lots, each with the lot as it stood. */
function bidsOf(level) {
  return [...stepsOf("letter-auction", play([level, "medium"], "bids"))]
    .filter(({ input }) => input.by === 0 && input.move.lot)
    .map(({ state, input }) => ({ ...input, lot: state.table.phase }));
}

test("Yoyo pays twice as much for one lot as for the same tiles in the next", () => {
  expect(limitOn("beginner", "ST", 2)).toBeGreaterThan(2 * limitOn("beginner", "ST", 3));
});

test.each([
  ["Audio", "vowels", "easy", "AO"],
  ["Zigzag", "rare letters", "strong", "QZ"],
])("%s pays more for %s than Domino does", (_name, _tiles, level, tiles) => {
  const liking = (who) => limitOn(who, tiles) / limitOn(who, "ST");
  expect(liking(level)).toBeGreaterThan(1.3 * liking("medium"));
});

test("Turbo opens nearly every lot", () => {
  const opened = bidsOf("casual").filter(({ lot }) => lot.bids.every((bid) => bid === null));
  expect(opened.length).toBeGreaterThan(20);
});

test("Radar never raises, and sits out some lots until they are going once", () => {
  const bids = bidsOf("hard");
  expect(bids.filter(({ move }) => move.type === "bid")).toEqual([]);
  expect(new Set(bids.map(({ lot }) => lot.call))).toEqual(new Set(["open", "once"]));
});

test("a bot that thinks of a share of the words has every short one", () => {
  const wordsAt = (percent) =>
    lexiconOf(defaultDictionary(), { level: "everyday", longest: 5, percent }).words;
  const [some, all] = [wordsAt(20), wordsAt(100)];
  expect(some.words(3)).toEqual(all.words(3));
  expect(some.words().length / all.words().length).toBeCloseTo(0.27, 1);
  expect(some.words()).toEqual(all.words().filter((word) => some.has(word)));
  expect(some.key).not.toBe(all.key);
});
