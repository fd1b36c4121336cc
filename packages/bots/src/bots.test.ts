import { BOT_LEVELS, GAME_IDS, GAMES, randomFrom, times } from "@going-once/rules";
import { landsFaceUp } from "@going-once/rules/hourglass";
import { defaultDictionary, dictionaryWith, vocabulary } from "@going-once/words";
import { describe, expect, test } from "vitest";
import { playGame } from "./simulation/play-game.ts";
import { ask, matchOf, stepsOf } from "./testing/ask.ts";

describe("every level reaches the tally with no move refused and no clock run out", () => {
  function expectCleanGame(game, changes, players, dictionary = defaultDictionary()) {
    for (let first = 0; first < BOT_LEVELS.length; first += players) {
      const bots = times(players, (seat) => BOT_LEVELS[(first + seat) % BOT_LEVELS.length]);
      const played = playGame(matchOf(game, bots, changes), dictionary);
      expect(played.tally.early).toBe(false);
      const late = [...stepsOf(game, played)].filter(
        ({ state, input }) =>
          input.kind === "timeout" && !["lot", "between"].includes(state.table?.phase.name),
      );
      expect(late).toEqual([]);
    }
  }

  test.each([
    [{}, 2],
    [{ tiles: 40, bidding: "sealed" }, 4],
    [{ tiles: 40, bidding: "spoken" }, 4],
    [{ tiles: 20, bidding: "spoken", clock: "none" }, 2],
    [{ tiles: 42, lotSize: 5, tokensPerPoint: 10 }, 4],
    [{ tiles: 200, lotSize: 4, tokensPerPoint: 5, clock: "brisk" }, 2],
    [{ tiles: 144, lotSize: 4, tokensPerPoint: 5 }, 12],
    [{ tiles: 10, clock: "none" }, 12],
    [{ tiles: 30, tokens: 0 }, 4],
    [{ tiles: 48, lotSize: 2, tokens: 100, tokensPerPoint: 10, commissions: true, clock: "brisk" }, 4],
    [{ tiles: 60, lotSize: 5, bidding: "sealed", commissions: true }, 2],
    [{ tiles: 30, tokens: 1, bidding: "sealed", tokensPerPoint: 10 }, 2],
    [{ tiles: 30, tokens: 9999, clock: "relaxed" }, 4],
  ])("in Letter Auction with %j for %i", (changes, players) =>
    expectCleanGame("letter-auction", changes, players),
  );

  const backwards = vocabulary(defaultDictionary(), "everyday")
    .words(6)
    .map((word) => [...word].reverse().join(""));
  test.each([
    ["another language", backwards, "replace"],
    ["one word", ["GAVEL"], "replace"],
    ["added words", ["ZZ", "QQQ", "IIU"], "add"],
  ])("in Letter Auction with a list of %s", (_, list, mode) =>
    expectCleanGame("letter-auction", { tiles: 60, lotSize: 3 }, 4, dictionaryWith(list, mode)),
  );

  test.each([
    [{ clock: "brisk" }, 2],
    [{}, 7],
    [{ strictFour: true }, 2],
    [{ strictFour: true }, 7],
    [{ peak: 12 }, 8],
    [{ tiesScoreNothing: true, clock: "none" }, 4],
    [{ openMemory: true, peak: 8 }, 4],
  ])("in Hourglass with %j for %i", (changes, players) => expectCleanGame("hourglass", changes, players));
});

/** The same game as far as this seat can tell, with everything that it cannot see changed. */
const WITH_OTHER_SECRETS = {
  "letter-auction": (state, seat, random) => ({
    ...state,
    deck: random.shuffled([...state.deck]).join(""),
    hands: state.hands.map((hand) =>
      hand.seat === seat
        ? hand
        : {
            ...hand,
            maximum: random.below(50),
            words: ["OX"],
            drafts: ["GAVEL"],
            commissions: [{ word: "TEAR", bonus: 16 }],
          },
    ),
  }),
  hourglass(state, seat, random) {
    const isHidden = ({ by }, height) => !landsFaceUp(height) && by !== seat;
    const pool = random.shuffled([
      ...state.deck,
      ...state.players.flatMap(({ cards }, other) => (other === seat ? [] : cards)),
      ...state.stacks.flatMap((pile) => pile.filter(isHidden).map(({ card }) => card)),
    ]);
    const players = state.players.map((player, other) =>
      other === seat ? player : { ...player, cards: pool.splice(0, player.cards.length) },
    );
    const stacks = state.stacks.map((pile) =>
      pile.map((laid, height) => (isHidden(laid, height) ? { ...laid, card: pool.pop() } : laid)),
    );
    return { ...state, players, stacks, deck: pool };
  },
};

describe.each(GAME_IDS)("in %s", (game) => {
  const short = GAMES[game].taster.options;

  test("no level's move changes when a secret does", () => {
    const random = randomFrom("secrets");
    const played = playGame(matchOf(game, BOT_LEVELS, { ...short, commissions: true }), defaultDictionary());
    for (const { state, input } of stepsOf(game, played)) {
      if (input.kind !== "move") continue;
      const other = WITH_OTHER_SECRETS[game](state, input.by, random);
      const moveIn = (world) => ask(game, world, input.by, BOT_LEVELS[input.by], { now: input.at });
      expect(other).not.toEqual(state);
      expect(moveIn(state)).not.toBeNull();
      expect(moveIn(other)).toEqual(moveIn(state));
    }
  });

  test("a bot that is not awaited has no move", () => {
    const { state } = playGame(matchOf(game, ["easy", "easy"], short), defaultDictionary());
    expect(ask(game, state, 0, "hard")).toBeNull();
  });
});
