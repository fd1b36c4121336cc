import { sum, times } from "@going-once/rules";
import { hourglass } from "@going-once/rules/hourglass";
import { defaultDictionary } from "@going-once/words";
import { expect, test } from "vitest";
import { playGame } from "../simulation/play-game.ts";
import { ask, matchOf, stepsOf } from "../testing/ask.ts";
import { CHARACTERS } from "./characters.ts";
import { knowledgeOf } from "./knowledge.ts";
import { remembered } from "./memory.ts";

const turns = times(6, (seed) => {
  const played = playGame(matchOf("hourglass", ["random", "random"], {}, `${seed}`), defaultDictionary());
  return [...stepsOf("hourglass", played)].filter(({ input }) => input.kind === "move");
}).flat();

/** How well a level's moves suit a habit, over all the turns. */
function suitedTo(appeal, level) {
  const { table, hand, seen } = hourglass;
  return sum(
    turns.map(({ state, input: { by } }, turn) => {
      const view = { table: table(state), hand: hand(state, by), seen: seen(state, by) };
      const knowledge = knowledgeOf(view, remembered(view, 1));
      const { card, stack } = ask("hourglass", state, by, level, { seed: `${turn}` });
      return appeal({ rank: card ? knowledge.deck.indexOf(card) : null, stack, bid: null }, knowledge);
    }),
  );
}

test.each([
  ["beginner", "medium"],
  ["easy", "casual"],
  ["casual", "easy"],
  ["medium", "casual"],
  ["strong", "medium"],
])("%s follows its habit more than %s does", (level, other) => {
  const { appeal } = CHARACTERS[level].habit;
  expect(suitedTo(appeal, level)).toBeGreaterThan(suitedTo(appeal, other));
});
