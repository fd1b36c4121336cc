import { describe, expect, test } from "vitest";
import { nth, sum } from "../../core/lists.ts";
import { expectKept, forRandomGames, type Secret, testAnyGame } from "../../testing/random-play.ts";
import type { LetterAuction } from "./game.ts";
import { holds, sorted } from "./model/letters.ts";
import { moveSchema } from "./model/schemas.ts";
import type { Hand, State } from "./model/state.ts";
import { randomAuction } from "./testing/random-moves.ts";

testAnyGame(randomAuction);

describe("in Spanish, with set minutes", () => {
  const options = randomAuction.options.map((chosen) => ({ ...chosen, language: "es", minutes: 5 }));
  testAnyGame({ ...randomAuction, options });
});

test("random play gets every kind of move accepted", () => {
  const accepted = new Set();
  // Two lots leave most of a game's inputs for its words and trades.
  const short = randomAuction.options.map((options) => ({ ...options, tiles: 10, lotSize: 5 }));
  for (const options of [randomAuction.options, short]) {
    forRandomGames({ ...randomAuction, options }, (turns) => {
      for (const { before, input, after } of turns)
        if (input.kind === "move" && after !== before) accepted.add(input.move.type);
    });
  }
  expect(accepted).toEqual(new Set(moveSchema.def.options.map(({ shape }) => shape.type.def.values[0])));
});

test("tiles and tokens are conserved, nobody is in debt, and words are made of their player's tiles", () => {
  forRandomGames(randomAuction, (turns, deal) => {
    const tilesOf = ({ deck, table: { phase, bidders } }: State) =>
      sorted(deck + (phase.name === "lot" ? phase.tiles : "") + bidders.map(({ tiles }) => tiles).join(""));
    const dealt = deal();
    for (const { after } of turns) {
      const { bidders, sales, options, unsold } = after.table;
      const tokens = sum(bidders.map((bidder) => bidder.tokens)) + sum(sales.map(({ price }) => price));
      expect([tilesOf(after), tokens]).toEqual([tilesOf(dealt), options.tokens * bidders.length]);
      expect(unsold).toBe(sorted(after.deck));
      expect(
        bidders.every(
          ({ tiles, tokens }, seat) => tokens >= 0 && holds(tiles, nth(after.hands, seat).words.join("")),
        ),
      ).toBe(true);
    }
  });
});

test("a bidder never pays more than they have offered on that lot", () => {
  forRandomGames(randomAuction, (turns) => {
    let offered: number[] = [];
    for (const { before, input, after } of turns) {
      if (input.kind === "move" && "amount" in input.move && after !== before) {
        offered[Number("seat" in input.move ? input.move.seat : input.by)] = input.move.amount;
      }
      for (const { seat, price } of after.table.sales.slice(before.table.sales.length)) {
        expect(price).toBeLessThanOrEqual(offered[seat] ?? 0);
        offered = [];
      }
    }
  });
});

describe("whoever may not see it learns nothing of", () => {
  const inOtherHands =
    (
      change: (hand: Hand, state: State, viewer: number | null) => Partial<Hand>,
    ): Secret<LetterAuction>["twin"] =>
    ({ before }, viewer) => {
      const hands = before.hands.map((hand) =>
        hand.seat === viewer ? hand : { ...hand, ...change(hand, before, viewer) },
      );
      return { before: { ...before, hands } };
    };

  test("the order of the deck", () => {
    expectKept(randomAuction, {
      twin: ({ before }, _, dice) => ({
        before: { ...before, deck: dice.shuffled([...before.deck]).join("") },
      }),
      shownBy: ({ type }) => type === "lot" || type === "dealt",
    });
  });

  test("a maximum", () => {
    expectKept(randomAuction, {
      twin: inOtherHands(({ seat }, { table: { phase, bidders } }) =>
        phase.name === "lot" && phase.leader === seat ? { maximum: nth(bidders, seat).tokens } : {},
      ),
      shownBy: ({ type }) => type === "bid",
    });
  });

  test("a sealed bid", () => {
    expectKept(randomAuction, {
      twin: inOtherHands(({ seat, maximum }, { table: { phase } }) =>
        phase.name === "lot" && phase.bids[seat] === "sealed" ? { maximum: maximum === null ? 0 : null } : {},
      ),
      shownBy: ({ type }) => type === "sold",
    });
  });

  test("words and drafts", () => {
    expectKept(randomAuction, {
      twin: inOtherHands(() => ({ words: [], drafts: [] })),
      shownBy: ({ type }) => type === "tally" || type === "appeal",
    });
  });

  test("commissions", () => {
    expectKept(randomAuction, {
      twin: inOtherHands(() => ({ commissions: [{ word: "EAT", bonus: 6 }] })),
      shownBy: ({ type }) => type === "tally" || type === "appeal",
    });
  });

  test("offers between other players", () => {
    expectKept(randomAuction, {
      twin: inOtherHands(({ offers }, _, viewer) => ({
        offers: offers.filter(({ from, to }) => from === viewer || to === viewer),
      })),
      shownBy: ({ type }) => type === "trade",
    });
  });
});
