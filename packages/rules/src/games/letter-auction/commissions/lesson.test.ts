import { describe, expect, test } from "vitest";
import { resolveOptions, ruleSetOf } from "../../../core/game.ts";
import { times } from "../../../core/lists.ts";
import { participantsOf, TEST_WORDS } from "../../../testing/test-game.ts";
import { letterAuction } from "../game.ts";
import { holds, sorted } from "../model/letters.ts";
import { lessonWordsOf } from "./draws.ts";

const WEEK =
  `OX SUN RAIN WIND CLOUD STORM FROST BREEZE THUNDER DRIZZLE RAINBOW BLIZZARD FORECAST HUMIDITY LIGHTNING
  HURRICANE ATMOSPHERE TEMPERATURE THERMOMETER PRECIPITATION`.split(/\s+/);

function deal(words, seats, seed = "seed", changes = {}) {
  const options = resolveOptions(letterAuction, "class", changes, seats);
  const start = {
    options,
    participants: participantsOf(seats, "neutral"),
    seed,
    ruleSet: ruleSetOf(letterAuction, options),
  };
  const hostList = () => words && { size: words.length, playable: () => words };
  const drawn = letterAuction.draws.draw(start, { ...TEST_WORDS, hostList });
  if (!drawn.ok) return { refusal: drawn.key };
  const state = letterAuction.setup(options, start.participants, seed, start.ruleSet, drawn.value);
  return {
    start,
    drawn: drawn.value,
    state,
    sets: state.hands.map(({ commissions }) => commissions.map(({ word }) => word)),
  };
}

describe.each([
  ["twenty words", WEEK],
  ["one word", ["QUIZ"]],
  ["only long words", ["PHOTOSYNTHESIS", "CHARACTERISTIC", "MISUNDERSTANDING"]],
  ["only short words", ["AT", "BE", "GO", "IF", "UP"]],
])("a lesson of %s", (_, words) => {
  test.each([2, 5, 12])("gives %i bidders commissions that the tiles can all make at once", (seats) => {
    for (const seed of "abcde") {
      const { start, drawn, state, sets } = deal(words, seats, seed);
      for (const set of sets) {
        expect(set.length).toBeGreaterThan(0);
        expect(set).toEqual([...new Set(set)].filter((word) => words.includes(word)));
      }
      expect(holds(state.table.unsold, sets.flat().join(""))).toBe(true);
      expect(state.table.unsold).toBe(sorted(state.deck));
      expect(state.table.options.tiles).toBe(Math.max(12 * seats, sets.flat().join("").length));
      expect(letterAuction.draws.fits(start, letterAuction.draws.schema.parse(drawn))).toBe(true);
      expect(lessonWordsOf(drawn)).toEqual(words);
    }
  });
});

test("every word of the list is dealt in some game, and a small table shares none", () => {
  const games = times(30, (seed) => deal(WEEK, 4, `${seed}`).sets.flat());
  expect(new Set(games.flat())).toEqual(new Set(WEEK));
  for (const dealt of games) expect(new Set(dealt).size).toBe(dealt.length);
});

test("a list that cannot work is refused with its cause", () => {
  expect(deal([], 4).refusal).toMatch(/lesson-no-words$/);
  expect(deal(["INTERNATIONALISATION"], 12).refusal).toMatch(/lesson-long-words$/);
  expect(deal(Array(501).fill("OX"), 4).refusal).toMatch(/lesson-long-list$/);
});

test("with no list, or with lesson words off, everyday words are dealt", () => {
  for (const { drawn, sets } of [deal(null, 4), deal(WEEK, 4, "seed", { lessonWords: false })]) {
    expect(lessonWordsOf(drawn)).toEqual([]);
    expect(sets[0].map(({ length }) => length)).toEqual([4, 5, 6]);
  }
});

test("a stored lesson whose tiles or words were changed does not fit its game", () => {
  const { start, drawn } = deal(WEEK, 4);
  for (const change of [{ tiles: "E".repeat(48) }, { words: ["OTHER"] }])
    expect(letterAuction.draws.fits(start, { ...drawn, lesson: { ...drawn.lesson, ...change } })).toBe(false);
});
