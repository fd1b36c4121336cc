import { GAMES } from "@going-once/rules";
import { deckOf, legalMoves } from "@going-once/rules/hourglass";
import { describe, expect, test } from "vitest";
import { EVERYONE, openEvening, rig, whoCanTell } from "./testing/twins.ts";

const end =
  ({ ann }) =>
  () =>
    ann.wire.command({ type: "end", match: 1 });

describe("in Letter Auction", () => {
  const open = (changes = {}, deck = "CATDOGPENS", commissions = []) => {
    rig("letter-auction", (state) => ({
      ...state,
      deck,
      hands: state.hands.map((hand) => ({
        ...hand,
        commissions: (commissions[hand.seat] ?? []).map((word) => ({ word, bonus: 2 * word.length })),
      })),
      table: { ...state.table, unsold: [...deck].sort().join("") },
    }));
    return openEvening("letter-auction", { tiles: 10, tokens: 20, ...changes });
  };

  /** Bo, Cy and Di buy CAT, DOG and PENS, or with another deck, what it has in those places. */
  async function buy(evening, lots) {
    const { ann, bo, cy, di } = evening;
    for (const [index, buyer] of [bo, bo, bo, cy, cy, cy, di, di, di, di].slice(0, lots).entries()) {
      const lot = index + 1;
      await ann.move({ type: "turn-up", lot });
      await buyer.move({ type: "bid", lot, amount: 1 });
      for (const other of [bo, cy, di]) if (other !== buyer) await other.move({ type: "pass", lot });
    }
    if (lots === 10) await ann.move({ type: "end-auction" });
  }

  test("nobody can tell the order of the deck until a tile is turned up", async () => {
    const told = await whoCanTell(
      (twin) => open({}, ["CATDOGPENS", "CASNEPGODT"][twin]),
      async (evening) => {
        await buy(evening, 2);
        return () => evening.ann.move({ type: "turn-up", lot: 3 });
      },
    );
    expect(told).toEqual({ before: [], after: EVERYONE });
  });

  test("no player, nor the auctioneer, can tell whether a spectator plays along, until the tally", async () => {
    const told = await whoCanTell(
      () => open(),
      async (evening, twin) => {
        const { sam, bo, server } = evening;
        const playAlong = async (move) => twin && expect(await sam.wire.playAlong(move)).toBe("ok");
        await playAlong({ type: "back", seat: 1 });
        await server.advance(1000);
        await buy(evening, 10);
        await playAlong({ type: "take-rack", seat: 0 });
        await playAlong({ type: "word", word: "cat" });
        await bo.move({ type: "word", word: "act" });
        await bo.wire.playAlong({ type: "take-rack", seat: 0 });
        await server.advance(1000);
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["sam", "tv"], after: EVERYONE });
  });

  test("nobody can tell whom a spectator backs, or what they build, until the tally", async () => {
    const told = await whoCanTell(
      () => open(),
      async (evening, twin) => {
        const { wire } = evening.sam;
        await wire.playAlong({ type: "back", seat: twin });
        await buy(evening, 10);
        await wire.playAlong({ type: "take-rack", seat: twin });
        await wire.playAlong({ type: "word", word: "cat" });
        await evening.server.advance(1000);
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["sam"], after: EVERYONE });
  });

  test("a player who has lost their seat cannot tell whether a spectator plays along", async () => {
    const told = await whoCanTell(
      () => open({ clock: "none" }),
      async (evening, twin) => {
        const { ann, di, sam, server } = evening;
        di.wire.socket.close();
        await ann.wire.until(() => !ann.wire.roster().people[di.wire.id].online);
        await server.advance(21_000);
        const ed = await server.join(evening.code, "Ed", "watch");
        expect(await ann.wire.command({ type: "seat", match: 1, seat: 2, person: ed.id })).toBe("ok");
        await evening.settle();
        ed.session.close();
        await ann.wire.until(() => !ann.wire.roster().people[ed.id].online);
        await di.connect();
        if (twin) expect(await sam.wire.playAlong({ type: "back", seat: 0 })).toBe("ok");
        await server.advance(1000);
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["sam", "tv"], after: EVERYONE });
  });

  test("nobody can tell two seeds apart while they turn up the same tiles", async () => {
    const game = GAMES["letter-auction"];
    const participants = { seats: ["here", "here", "here"], roles: { auctioneer: "neutral" } };
    const shown = (seed) => {
      const { deck, table } = game.setup(game.resolve({}, 3), participants, `${seed}-1`, game.rules);
      return `${deck[0]} ${table.marker}`;
    };
    const seeds = [0, Array.from({ length: 999 }, (_, i) => i + 1).find((seed) => shown(seed) === shown(0))];
    const told = await whoCanTell(
      (twin) => openEvening("letter-auction", {}, `${seeds[twin]}`),
      async (evening) => {
        await buy(evening, 1);
        return end(evening);
      },
    );
    expect(told).toEqual({ before: [], after: EVERYONE });
  });

  test("a maximum is its owner's until a bid passes it", async () => {
    const told = await whoCanTell(
      () => open(),
      async ({ ann, bo, cy, di }, twin) => {
        await ann.move({ type: "turn-up", lot: 1 });
        await bo.move({ type: "maximum", lot: 1, amount: [8, 15][twin] });
        await cy.move({ type: "bid", lot: 1, amount: 3 });
        await di.attempt({ type: "bid", lot: 1, amount: 2 });
        return () => di.move({ type: "bid", lot: 1, amount: 10 });
      },
    );
    expect(told).toEqual({ before: ["bo"], after: EVERYONE });
  });

  test("nobody can tell whether the leader has left a maximum, even once the lot is sold", async () => {
    const told = await whoCanTell(
      () => open(),
      async ({ server, ann, bo }, twin) => {
        await ann.move({ type: "turn-up", lot: 1 });
        await bo.move({ type: "bid", lot: 1, amount: 2 });
        await server.advance(4000);
        if (twin) await bo.move({ type: "maximum", lot: 1, amount: 9 });
        await server.advance(6000);
        await ann.wire.flush();
        expect(ann.view.table.sales).toHaveLength(1);
      },
    );
    expect(told.before).toEqual(["bo"]);
  });

  test.each([
    ["a higher one", { type: "bid", lot: 1, amount: 9 }],
    ["a pass", { type: "pass", lot: 1 }],
  ])("a sealed bid looks like %s until the lot closes", async (_, other) => {
    const told = await whoCanTell(
      () => open({ bidding: "sealed" }),
      async ({ ann, bo, cy, di }, twin) => {
        await ann.move({ type: "turn-up", lot: 1 });
        await bo.move(twin ? other : { type: "bid", lot: 1, amount: 5 });
        await cy.move({ type: "bid", lot: 1, amount: 3 });
        return () => di.move({ type: "pass", lot: 1 });
      },
    );
    expect(told).toEqual({ before: ["bo"], after: EVERYONE });
  });

  test.each([
    ["another draft", "ZEBRA"],
    ["no draft", null],
  ])("to others, a draft looks like %s", async (_, other) => {
    const told = await whoCanTell(
      () => open(),
      async (evening, twin) => {
        const word = twin ? other : "QUIZ";
        if (word) await evening.bo.move({ type: "draft", word });
        await buy(evening, 10);
      },
    );
    expect(told.before).toEqual(["bo"]);
  });

  test.each([
    ["another word", "ACT"],
    ["a word that was refused", "TCA"],
    ["no word", null],
  ])("until the tally, a word looks like %s, even to one who asks for its tiles", async (_, other) => {
    const told = await whoCanTell(
      () => open(),
      async (evening, twin) => {
        const { bo, cy } = evening;
        await buy(evening, 10);
        const word = twin ? other : "CAT";
        if (word) await bo.attempt({ type: "word", word });
        await cy.move({
          type: "offer",
          to: 0,
          give: { tiles: "", tokens: 2 },
          get: { tiles: "C", tokens: 0 },
        });
        await cy.attempt({ type: "break", word: "CAT" });
        await cy.move({ type: "draft", word: "CAT" });
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["bo"], after: EVERYONE });
  });

  test.each([
    ["one that is missed", "SPOT"],
    ["one that a trade finishes", "COAT"],
  ])("until the tally, a commission that is made looks like %s", async (_, other) => {
    const told = await whoCanTell(
      (twin) =>
        open({ commissions: true, tiles: 40 }, "CATDOGPENS", [[twin ? other : "CAT"], ["GOAT"], ["PENS"]]),
      async (evening) => {
        const { bo, cy } = evening;
        await buy(evening, 10);
        await bo.move({
          type: "offer",
          to: 1,
          give: { tiles: "", tokens: 2 },
          get: { tiles: "O", tokens: 0 },
        });
        await cy.move({ type: "accept", from: 0, offer: 1 });
        expect(bo.view.hand.words).toEqual(
          bo.view.hand.commissions.flatMap(({ word }) => (word === "SPOT" ? [] : word)),
        );
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["bo"], after: EVERYONE });
  });

  test("the commissions that are really dealt reach their bidders alone, until the tally", async () => {
    const evening = await openEvening("letter-auction", { commissions: true });
    await evening.ann.move({ type: "turn-up", lot: 1 });
    const dealt = ["bo", "cy", "di"].map((name) => evening[name].view.hand.commissions.at(-1).word);
    const whoHeard = (heard) =>
      dealt.map((word) => EVERYONE.filter((name) => heard[name].join().includes(word)));
    expect(whoHeard(await evening.pry())).toEqual([["bo"], ["cy"], ["di"]]);
    await end(evening)();
    expect(whoHeard(await evening.pry())).toEqual([EVERYONE, EVERYONE, EVERYONE]);
  });

  test.each([
    ["one on other terms", 3],
    ["no offer", null],
  ])("to all but its two players, an offer looks like %s until it is accepted", async (_, other) => {
    const offer = (to, tiles, tokens) => ({
      type: "offer",
      to,
      give: { tiles: "", tokens },
      get: { tiles, tokens: 0 },
    });
    const told = await whoCanTell(
      () => open(),
      async (evening, twin) => {
        const { bo, cy, di } = evening;
        await buy(evening, 10);
        const tokens = twin ? other : 2;
        if (tokens) await bo.move(offer(1, "D", tokens));
        // Neither Di's own offers nor Di's guesses may show that there is another.
        await di.move(offer(1, "D", 1));
        await bo.move(offer(2, "P", 1));
        await di.attempt({ type: "accept", from: 0, offer: 2 });
        await di.attempt({ type: "withdraw", to: 1, offer: 2 });
        return () => cy.attempt({ type: "accept", from: 0, offer: 1 });
      },
    );
    expect(told).toEqual({ before: ["bo", "cy"], after: EVERYONE });
  });
});

describe.each([{ openMemory: false }, { openMemory: true }])("in Hourglass with %j", (options) => {
  const open = (change) => {
    rig("hourglass", (state) =>
      change({ ...state, first: 1, phase: { name: "play", turn: { ...state.phase.turn, seat: 1 } } }),
    );
    return openEvening("hourglass", { ...options, peak: 7 });
  };

  /** Whoever is to move makes their first legal move, or with `last`, plays their last card instead. */
  async function step(evening, last = false) {
    await evening.settle();
    const player = evening.people[evening.ann.view.table.phase.turn.seat];
    const { table, hand } = player.view;
    const [move] = legalMoves(table, hand);
    await player.move(last ? { ...move, card: hand.cards.at(-1) } : move);
  }

  async function playUntil(evening, isDone) {
    for (await evening.settle(); !isDone(evening.ann.view.table); await evening.settle()) await step(evening);
  }

  test("nobody can tell the order of the deck until the next deal", async () => {
    const told = await whoCanTell(
      (twin) => open((state) => ({ ...state, deck: twin ? state.deck.toReversed() : state.deck })),
      async (evening) => {
        await playUntil(evening, ({ picks }) => picks.length === 2);
        return () => step(evening);
      },
    );
    expect(told).toEqual({ before: [], after: EVERYONE });
  });

  test("a card in a hand is its holder's until it is bid, whatever cards the others try to play", async () => {
    const swapped = (state) => {
      const { cards } = state.players[2];
      const players = state.players.with(2, { ...state.players[2], cards: cards.with(4, state.deck[0]) });
      return { ...state, players, deck: state.deck.with(0, cards[4]) };
    };
    const told = await whoCanTell(
      (twin) => open(twin ? swapped : (state) => state),
      async (evening) => {
        const { bo } = evening;
        const { id: turn } = bo.view.table.phase.turn;
        for (const card of deckOf(7).filter((other) => !bo.view.hand.cards.includes(other)))
          await bo.attempt({ type: "play", turn, card, stack: 0 });
        await playUntil(evening, ({ players }) => players[2].cardsInHand === 1);
        return () => playUntil(evening, ({ phase }) => phase.name === "pick");
      },
    );
    expect(told).toEqual({ before: ["cy"], after: EVERYONE });
  });

  test("no player can tell whether a spectator has backed anybody, until the tally", async () => {
    const told = await whoCanTell(
      () => open((state) => state),
      async (evening, twin) => {
        if (twin) expect(await evening.sam.wire.playAlong({ type: "back", seat: 1 })).toBe("ok");
        await step(evening);
        await evening.server.advance(1000);
        return end(evening);
      },
    );
    expect(told).toEqual({ before: ["sam", "tv"], after: EVERYONE });
  });

  test("a card laid face down is known to nobody else, covered or not", async () => {
    const told = await whoCanTell(
      () => open((state) => state),
      async (evening, twin) => {
        await step(evening, twin === 1);
        for (let others = 0; others < 3; others++) await step(evening);
        return () => playUntil(evening, ({ round }) => round === 2);
      },
    );
    expect(told).toEqual({ before: ["bo"], after: EVERYONE });
  });

  test("a covered card is sent again on a new connection only under open memory", async () => {
    const evening = await open((state) => state);
    const starter = evening.sam.view.table.stacks[0].top;
    await step(evening);
    const { cards } = evening.bo.wires[0].view.hand;
    const laid = GAMES.hourglass.setup.mock.results[0].value.players[1].cards.find(
      (card) => !cards.includes(card),
    );
    await evening.pry();
    const whoIsSent = (card) =>
      EVERYONE.filter((name) => JSON.stringify(evening[name].view).includes(`"${card}"`));
    expect(whoIsSent(starter)).toEqual(options.openMemory ? EVERYONE : []);
    expect(whoIsSent(laid)).toEqual(options.openMemory ? ["bo"] : []);
  });

  test("the seed is sent to nobody until the game ends", async () => {
    const told = await whoCanTell(
      (twin) => {
        rig("hourglass", (state) => state);
        return openEvening("hourglass", options, ["first", "other"][twin]);
      },
      async (evening) => {
        await playUntil(evening, ({ picks }) => picks.length === 2);
        return () => step(evening);
      },
    );
    expect(told).toEqual({ before: [], after: EVERYONE });
  });
});
