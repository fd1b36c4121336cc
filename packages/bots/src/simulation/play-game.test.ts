import { BOT_LEVELS, GAME_IDS, GAMES } from "@going-once/rules";
import { defaultDictionary } from "@going-once/words";
import { expect, test } from "vitest";
import { playGame } from "./play-game.ts";

test.each(GAME_IDS)("the same seed plays the same game of %s, and another seed another", (game) => {
  const play = (seed) =>
    playGame(
      { game, options: GAMES[game].resolve({}, 4), bots: BOT_LEVELS.slice(0, 4), seed },
      defaultDictionary(),
    );
  expect(play("a")).toEqual(play("a"));
  expect(play("a").inputs).not.toEqual(play("b").inputs);
});
