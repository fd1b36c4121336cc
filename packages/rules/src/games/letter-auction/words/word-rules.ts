import type { GameTypes, WordRules } from "../../../core/game.ts";
import { nth } from "../../../core/lists.ts";
import { lessonWordsOf } from "../commissions/draws.ts";
import { wordScore } from "../model/score.ts";
import type { State } from "../model/state.ts";

export const wordRules: WordRules<GameTypes & { state: State }> = {
  mistakes: ["not-in-dictionary", "tiles-lacking", "word-too-short"],
  madeBy({ hands }, seat) {
    const { words, commissions } = nth(hands, seat);
    return words.map((word) => ({ word, score: wordScore(word, commissions) }));
  },
  dealtTo: ({ hands }, seat) => nth(hands, seat).commissions.map(({ word }) => word),
  lessonWords: lessonWordsOf,
};
