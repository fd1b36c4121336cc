import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { letterAuction } from "../game.ts";
import type { Sale } from "../model/state.ts";
import { ANN, auction, BEN, CAT } from "../testing/saleroom.ts";
import { winsTie } from "./lot.ts";

/** The first lot, with its opening just over. */
function afterOpening(...racks: string[]) {
  const room = auction("GAVEL", racks.length > 0 ? { racks } : {});
  room.timeOut();
  return room;
}

describe("a bid", () => {
  test("that is highest pays the auctioneer, and takes the tile", () => {
    const room = auction("GAVEL");
    room.bid(BEN, 2);
    room.bid(CAT, 3);
    expect([room.hammer(), room.racks]).toEqual(["G to Cat for 3", ["10", "10", "G 7"]]);
    expect([room.lot.tiles, room.table.unsold]).toEqual(["A", "ELV"]);
  });

  test.each([1.5, -1, "2", Number.NaN, 1e300])("of %s is not a whole number", (amount) => {
    expect(letterAuction.move.safeParse({ type: "bid", lot: 1, amount }).success).toBe(false);
  });

  test("must beat the standing bid, and be no more than the bidder holds", () => {
    const room = afterOpening();
    room.bid(BEN, 3);
    expect([2, 3, 11, 10].map((amount) => room.bid(ANN, amount))).toEqual([
      "bid-too-low",
      "bid-too-low",
      "too-few-tokens",
      "ok",
    ]);
  });

  test("is an amount: one that the price has overtaken is refused, and never raised", () => {
    const room = auction("GAVEL");
    room.bid(BEN, 5);
    expect([room.bid(CAT, 2), room.lead]).toEqual(["bid-too-low", "Ben at 5"]);
  });

  test("cannot be taken back, or raised by its own bidder", () => {
    const room = auction("GAVEL");
    room.bid(BEN, 3);
    expect([room.pass(BEN), room.bid(BEN, 4), room.maximum(BEN, 2)]).toEqual([
      "already-leading",
      "already-leading",
      "bid-too-low",
    ]);
  });

  test("may be 0 if it is the first, so a player with no tokens can get letters", () => {
    const room = auction("GAVEL", { racks: ["10", "10", "0"] });
    expect([room.bid(CAT, 0), room.hammer()]).toEqual(["ok", "G to Cat for 0"]);
  });

  test("for a lot that is gone, or not yet up, is refused", () => {
    const room = auction("GAVEL");
    room.hammer();
    const late = { kind: "move", at: room.now, by: BEN, move: { type: "bid", lot: 1, amount: 1 } } as const;
    expect(letterAuction.apply(room.state, late)).toMatchObject({ source: "That letter was already sold." });
    expect(room.move(BEN, { type: "bid", lot: 3, amount: 1 })).toBe("lot-not-up");
  });
});

describe("equal bids", () => {
  test("in the opening go by priority, whichever came first", () => {
    const room = auction("GAVEL");
    expect([room.bid(BEN, 2), room.bid(CAT, 2), room.lead]).toEqual(["ok", "ok", "Ben at 2"]);
    expect([room.bid(ANN, 2), room.lead]).toEqual(["ok", "Ann at 2"]);
  });

  test("cannot be repeated to hold the call off", () => {
    const room = auction("GAVEL");
    room.bid(ANN, 2);
    expect([room.bid(BEN, 2), room.bid(BEN, 2)]).toEqual(["ok", "bid-too-low"]);
  });

  test("after the opening and its grace go to the earlier", () => {
    const leadAfter = (ms: number) => {
      const room = auction("GAVEL");
      room.bid(BEN, 2);
      room.wait(ms);
      return [room.bid(ANN, 2), room.lead];
    };
    expect([leadAfter(4799), leadAfter(4800)]).toEqual([
      ["ok", "Ann at 2"],
      ["bid-too-low", "Ben at 2"],
    ]);
  });
});

describe("the order in which an opening's bids and maxima arrive", () => {
  const SEATS = [0, 1, 2, 3];
  const four = <Item>(item: fc.Arbitrary<Item>) => fc.array(item, { minLength: 4, maxLength: 4 });
  const wishes = four(fc.record({ type: fc.constantFrom("bid", "maximum", "pass"), amount: fc.nat(5) }));

  /** Compares the sale when the four wishes arrive in seat order with the sale in another order. */
  function compareOrders(purse: fc.Arbitrary<number>, check: (one: Sale, other: Sale) => void) {
    const orders = fc.shuffledSubarray(SEATS, { minLength: 4 });
    const fair = fc.property(wishes, four(purse), orders, (wished, purses, order) => {
      const [one, other] = [SEATS, order].map((queue) => {
        const room = auction("GAVEL", {
          racks: purses.map((tokens, seat) => `${seat % 2 ? "" : "X"} ${tokens}`),
        });
        for (const seat of queue) {
          const { type, amount } = wished[seat];
          room.move(
            seat,
            type === "pass" ? { type, lot: 1 } : { type, lot: 1, amount: Math.min(amount, purses[seat]) },
          );
          room.wait(500);
        }
        if (room.sales.length === 0) room.hammer();
        return room.table.sales[0];
      });
      check(one, other);
    });
    fc.assert(fair, { seed: 1, numRuns: 1000 });
  }

  test("changes neither the buyer nor the price", () => {
    compareOrders(fc.constant(9), (one, other) => expect(other).toEqual(one));
  });

  // A lot closes at once on a bidder who can equal the price but not lead, so their bid never lifts it.
  test("can change the price by one, but never the buyer, when a purse runs out at the price", () => {
    compareOrders(fc.integer({ min: 1, max: 6 }), (one, other) => {
      expect(other.seat).toBe(one.seat);
      expect(Math.abs(other.price - one.price)).toBeLessThanOrEqual(1);
    });
  });
});

describe("a maximum", () => {
  test("leads at the least that will do", () => {
    const room = auction("GAVEL");
    room.maximum(BEN, 7);
    expect(room.lead).toBe("Ben at 0");
    room.bid(ANN, 3);
    expect(room.lead).toBe("Ben at 4");
    room.bid(ANN, 8);
    expect(room.lead).toBe("Ann at 8");
  });

  test("meets another in one step: the higher leads at one above the lower", () => {
    const room = auction("GAVEL");
    room.maximum(BEN, 4);
    room.maximum(CAT, 9);
    expect(room.hammer()).toBe("G to Cat for 5");
  });

  test("that is tied leads at that amount: by priority in the opening, and the earlier after it", () => {
    const leads = [auction("GAVEL"), afterOpening()].map((room) => {
      room.maximum(BEN, 6);
      room.maximum(ANN, 6);
      return room.lead;
    });
    expect(leads).toEqual(["Ann at 6", "Ben at 6"]);
  });

  test("can be changed by the leader, and nobody else sees that", () => {
    const room = auction("GAVEL");
    room.maximum(BEN, 9);
    const { table } = room;
    room.wait(1000);
    expect([room.maximum(BEN, 11), room.maximum(BEN, 2)]).toEqual(["too-few-tokens", "ok"]);
    expect(room.table).toBe(table);
    room.bid(CAT, 3);
    expect(room.lead).toBe("Cat at 3");
  });

  test("holds for one lot", () => {
    const room = auction("GAVEL");
    room.maximum(BEN, 9);
    room.hammer();
    room.bid(BEN, 1);
    room.bid(ANN, 2);
    expect(room.lead).toBe("Ann at 2");
  });
});

describe("a pass", () => {
  test("by everyone but the leader closes the lot at once", () => {
    const room = auction("GAVEL");
    room.pass(ANN);
    room.bid(BEN, 1);
    expect(room.sales).toEqual([]);
    room.pass(CAT);
    expect(room.sales).toEqual(["G to Ben for 1"]);
  });

  test("is undone by bidding again", () => {
    const room = auction("GAVEL");
    expect(room.pass(ANN, ANN)).toBe("ok,already-passed");
    room.bid(ANN, 1);
    room.bid(BEN, 2);
    room.pass(CAT);
    expect([room.sales, room.lead]).toEqual([[], "Ben at 2"]);
  });

  test("that arrives late touches nothing in the next lot, or the next phase", () => {
    const room = auction("OX");
    for (const lot of [1, 2]) {
      room.pass(ANN, BEN, CAT);
      expect(room.move(ANN, { type: "pass", lot })).toBe("lot-closed");
    }
  });

  test("is not needed from those who cannot afford the lead", () => {
    const room = afterOpening("3", "10", "2");
    room.bid(BEN, 3);
    expect(room.sales).toEqual(["G to Ben for 3"]);
  });

  test("is needed in the opening from somebody who could win the tie", () => {
    const room = auction("GAVEL", { racks: ["3", "10", "3"] });
    room.bid(BEN, 3);
    room.bid(ANN, 3);
    room.pass(BEN);
    expect(room.sales).toEqual(["G to Ann for 3"]);
  });

  test("is made for an away player on every lot, until they are back", () => {
    const room = auction("GAVEL");
    room.mark(CAT, "away");
    room.pass(ANN, BEN);
    room.pass(ANN, BEN);
    room.mark(CAT, "here");
    room.pass(ANN, BEN);
    expect(room.sales).toHaveLength(2);
  });

  test("is not made for everyone at once: with all the bidders away, a lot runs on the clock", () => {
    const room = auction("GAVEL");
    room.change({ seats: ["away", "away", "away"] });
    expect(room.sales).toEqual([]);
    expect(room.deadline).not.toBeNull();
  });
});

describe("sealed bids", () => {
  const sealed = () => auction("GAVEL", { bidding: "sealed" });

  test("are one each, and the highest pays their own", () => {
    const room = sealed();
    room.bid(BEN, 7);
    expect([room.bid(BEN, 8), room.pass(BEN), room.maximum(ANN, 2)]).toEqual([
      "already-sealed",
      "already-sealed",
      "no-maximum",
    ]);
    room.bid(ANN, 2);
    expect(room.lead).toBe("nobody");
    room.bid(CAT, 3);
    expect(room.sales).toEqual(["G to Ben for 7"]);
  });

  test("tie by priority, however late", () => {
    const room = sealed();
    room.bid(CAT, 4);
    room.timeOut();
    room.bid(BEN, 4);
    expect(room.hammer()).toBe("G to Ben for 4");
  });

  test("of 0 beat a pass, and look the same until the sale", () => {
    const [bid, passed] = [sealed(), sealed()];
    bid.bid(CAT, 0);
    passed.pass(CAT);
    expect([bid.table, bid.events]).toEqual([passed.table, passed.events]);
    expect([bid.hammer(), passed.hammer()]).toEqual(["G to Cat for 0", "G to Ann for 0"]);
  });
});

describe("spoken bids", () => {
  const spoken = () => auction("GAVEL", { bidding: "spoken", desk: "neutral" });
  const heard = (seat: number, amount: number) => ({ type: "spoken-bid", lot: 1, seat, amount }) as const;

  test("are entered by the auctioneer, under the same rules", () => {
    const room = spoken();
    const answers = [heard(BEN, 3), heard(CAT, 2), heard(CAT, 11), heard(5, 4)].map((move) =>
      room.desk(move),
    );
    expect([answers, room.lead]).toEqual([
      ["ok", "bid-too-low", "too-few-tokens", "no-such-seat"],
      "Ben at 3",
    ]);
    expect(auction("GAVEL", { desk: "neutral" }).desk(heard(BEN, 3))).toBe("not-spoken");
  });

  test("wait for the auctioneer, and for players who have put their phones away", () => {
    const room = spoken();
    room.change({ seats: ["away", "away", "away"] });
    expect([room.desk(heard(BEN, 3)), room.deadline, room.sales]).toEqual(["ok", null, []]);
  });

  test("cannot spend the tokens of a player who has been removed", () => {
    const room = spoken();
    room.mark(BEN, "empty");
    expect(room.desk(heard(BEN, 3))).toBe("seat-empty");
  });
});

test.each([
  ["here", true, true],
  ["bot", undefined, true],
  ["bot", true, false],
] as const)(
  "a seat that is %s, where a known deal is %s, wins a tie in the opening: %s",
  (presence, isKnownDeal, wins) => {
    const room = auction("GAVEL");
    room.bid(BEN, 2);
    const bidders = room.table.bidders.map((bidder) => ({ ...bidder, presence }));
    expect(winsTie({ ...room.table, bidders, isKnownDeal }, room.lot, ANN, 0)).toBe(wins);
  },
);
