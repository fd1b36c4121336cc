import { accept, nth, type Seat } from "@going-once/rules";
import {
  holds,
  type LetterAuction,
  letterAuction,
  looseTilesOf,
  type State,
} from "@going-once/rules/letter-auction";
import type { ReactElement } from "react";
import type { TableProps } from "../screens.ts";
import { SceneFrame, ScenePart, scenePlayers, sceneProps } from "../shared/testing/scene.tsx";
import screens from "./index.ts";
import show from "./show/index.ts";
import { after, ended, guided, opened, sold } from "./testing/games.ts";

const { Table, Options, Rules } = screens;
const { Tv, Tally } = show;
const WORDS = "AUCTIONS GAVEL TRAIN NOISE BIDDER TOKEN LOT SEAT RIDE OAR TIE ONE DO IT AN OX".split(" ");

function bidding(bidders: number, options: Partial<LetterAuction["options"]> = {}): State {
  const state = sold(opened(bidders, "neutral", options), Math.floor(60 / (options.lotSize ?? 1)));
  const lot = state.table.sales.length + 1;
  return after(
    state,
    [0, { type: "draft", word: "TRAIN" }],
    [0, { type: "draft", word: "QUIZZED" }],
    [0, { type: "bid", lot, amount: 1 }],
    [1, { type: "bid", lot, amount: 3 }],
  );
}

const PARTY = { commissions: true, tiles: 60, lotSize: 2, tokens: 100, tokensPerPoint: 10 } as const;

function party(bidders: number, lots: number, options: Partial<LetterAuction["options"]> = {}): State {
  const state = sold(opened(bidders, "clock", { ...PARTY, ...options }), lots);
  return after(state, [1, { type: "bid", lot: lots + 1, amount: 8 }]);
}

function building(bidders: number, most: number, options: Partial<LetterAuction["options"]> = {}): State {
  let state = sold(opened(bidders, "neutral", options), 100);
  for (const seat of state.hands.keys()) {
    for (const word of WORDS) {
      const hand = nth(state.hands, seat);
      const fits =
        hand.words.length < most &&
        !hand.words.includes(word) &&
        holds(looseTilesOf(state.table, hand), word);
      if (fits) state = after(state, [seat, { type: "word", word }]);
    }
  }
  return state;
}

function trading(): State {
  const state = building(4, 2);
  const first = (seat: Seat) => ({ tiles: nth(state.table.bidders, seat).tiles.charAt(0), tokens: 0 });
  const tokens = { tiles: "", tokens: 3 };
  const wanted = { tiles: nth(nth(state.hands, 0).words, 0).charAt(0), tokens: 0 };
  return after(
    state,
    [0, { type: "draft", word: "QUIZ" }],
    [2, { type: "offer", to: 3, give: tokens, get: first(3) }],
    [3, { type: "accept", from: 2, offer: 1 }],
    [1, { type: "offer", to: 0, give: tokens, get: wanted }],
    [2, { type: "done", done: true }],
  );
}

function disputed(): State {
  const state = building(4, 1);
  return after(state, [
    1,
    { type: "appeal", word: looseTilesOf(state.table, nth(state.hands, 1)).slice(-5) },
  ]);
}

function table(make: () => State, viewer: Seat | "auctioneer" | "spectator" | "tv"): () => ReactElement {
  return () => {
    const props = sceneProps(letterAuction, make(), viewer === "tv" ? "spectator" : viewer);
    const ask = (async () =>
      accept({ listed: true, words: WORDS.slice(-4) })) as TableProps<LetterAuction>["ask"];
    return (
      <SceneFrame tv={viewer === "tv"}>
        {viewer === "tv" ? (
          <Tv {...props} crowdView={{ backing: 31, building: 24, result: null }} />
        ) : (
          <Table {...props} ask={ask} />
        )}
      </SceneFrame>
    );
  };
}

function tally(make: () => State): () => ReactElement {
  return () => {
    const { table } = make();
    return (
      <ScenePart title="Tally">
        <Tally table={table} players={scenePlayers(table.bidders.length)} review={null} tv={false} />
      </ScenePart>
    );
  };
}

const classic = letterAuction.resolve({}, 4);

export default {
  "letters-party-first": table(() => opened(4, "clock", PARTY), 0),
  "letters-party": table(() => party(4, 17), 0),
  "letters-party-crowd": table(() => party(12, 20, { tiles: 150, lotSize: 5 }), 0),
  "letters-party-words": table(() => building(4, 1, PARTY), 0),
  "letters-party-tally": tally(() => ended(4)),
  "letters-guided": table(() => guided(0), 0),
  "letters-guided-commission": table(() => guided(2), 0),
  "letters-guided-trade": table(() => after(guided(4), [0, { type: "word", word: "CATS" }]), 0),
  "letters-bid": table(() => bidding(4), 0),
  "letters-bid-crowd": table(() => bidding(12, { lotSize: 5, tokensPerPoint: 5 }), 0),
  "letters-bid-six": table(() => bidding(7, { lotSize: 3, tokensPerPoint: 5 }), 1),
  "letters-bid-sealed": table(() => bidding(3, { bidding: "sealed", lotSize: 2 }), 2),
  "letters-bid-for-two": table(() => sold(opened(2, 0), 90), 0),
  "letters-bid-and-sell": table(() => opened(2, 0), 0),
  "letters-desk": table(() => bidding(4), "auctioneer"),
  "letters-desk-first": table(() => opened(12, "neutral"), "auctioneer"),
  "letters-desk-sold": table(() => after(bidding(2), [0, { type: "pass", lot: 61 }]), "auctioneer"),
  "letters-desk-spoken": table(() => bidding(12, { bidding: "spoken" }), "auctioneer"),
  "letters-desk-ruling": table(disputed, "auctioneer"),
  "letters-watch": table(() => bidding(4), "spectator"),
  "letters-words-fifty": table(() => building(2, 0), 0),
  "letters-words-trading": table(trading, 0),
  "letters-words-offering": table(trading, 1),
  "letters-tv": table(() => bidding(4), "tv"),
  "letters-tv-six": table(() => bidding(6, { lotSize: 3 }), "tv"),
  "letters-tv-crowd": table(() => bidding(12, { lotSize: 5, tiles: 200 }), "tv"),
  "letters-tv-owl": table(() => opened(4, "clock", PARTY), "tv"),
  "letters-tv-party": table(() => party(6, 20, { tiles: 90, lotSize: 3 }), "tv"),
  "letters-tv-sold": table(() => after(bidding(2), [0, { type: "pass", lot: 61 }]), "tv"),
  "letters-tv-sealed": table(() => bidding(9, { bidding: "sealed", lotSize: 2 }), "tv"),
  "letters-tv-words-two": table(() => building(2, 0), "tv"),
  "letters-tv-words-six": table(() => building(6, 0, { ...PARTY, tiles: 90 }), "tv"),
  "letters-desk-prompt": table(() => sold(opened(4, "neutral", PARTY), 0), "auctioneer"),
  "letters-tv-spoken": table(() => bidding(2, { bidding: "spoken" }), "tv"),
  "letters-tv-ruling": table(disputed, "tv"),
  "letters-tv-words": table(trading, "tv"),
  "letters-tv-words-crowd": table(() => building(12, 0), "tv"),
  "letters-options": () => (
    <ScenePart title="Options">
      <Options
        options={classic}
        changes={{ tiles: 100 }}
        players={4}
        mayChange={() => true}
        change={() => {}}
      />
    </ScenePart>
  ),
  "letters-rules": () => (
    <ScenePart title="Rules">
      <Rules options={classic} />
    </ScenePart>
  ),
} satisfies Record<string, () => ReactElement>;
