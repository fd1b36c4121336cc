// A spectator who plays along.
import { type CrowdHand, type CrowdView, type GameId, NO_CROWD } from "@going-once/rules";
import type { State } from "@going-once/rules/letter-auction";
import { type Room, roomDeadline, roomView } from "@going-once/rules/room";
import type { ComponentProps, ReactElement } from "react";
import ResultCard from "./crowd/ResultCard.tsx";
import { giveGavel } from "./state/auctioneer.ts";
import { after, lobby, ON_WIFI, ordered, scene } from "./testing/scene.tsx";

const RACK = "AACEEGILNOSTUVX";

/** The spectator is the last to join. */
function watched(game: GameId, players: number): Room {
  const room = lobby(game, players);
  const spectator = { kind: "human", name: "Sam", wish: "watch", tokenHash: "", mostSpectators: 9 } as const;
  const joined = after(room, { type: "join", ...spectator });
  const ready = game === "hourglass" ? joined : ordered(joined, giveGavel("clock"));
  const changes = game === "hourglass" ? {} : { tiles: 15 * players, lotSize: 5 };
  return ordered(ordered(ready, { type: "options", game, changes }), { type: "start", match: 1 });
}

const stateOf = ({ play }: Room): State => play?.state as State;

function runUntil(start: Room, isFarEnough: (table: State["table"]) => boolean): Room {
  let room = start;
  while (!isFarEnough(stateOf(room).table)) room = after(room, { type: "timeout" }, roomDeadline(room) ?? 0);
  return room;
}

const bidding = (players: number, lots: number): Room =>
  runUntil(watched("letter-auction", players), ({ sales }) => sales.length >= lots);

/** The first seat holds `tiles`. */
function building(players: number, tiles = RACK): Room {
  const room = runUntil(watched("letter-auction", players), ({ phase }) => phase.name === "words");
  const { table, ...secrets } = stateOf(room);
  const bidders = table.bidders.map((bidder, seat) => (seat === 0 ? { ...bidder, tiles } : bidder));
  return { ...room, play: { pages: [], skipped: 0, state: { ...secrets, table: { ...table, bidders } } } };
}

const NOTHING: CrowdHand = { backed: null, rack: null, words: [], outcome: null };
const BUSY: CrowdView = { ...NO_CROWD, backing: 128, building: 37 };

function spectating(
  players: number,
  make: (players: number) => Room,
  yours?: Partial<CrowdHand>,
): () => ReactElement {
  const crowd = yours ? { ...BUSY, yours: { ...NOTHING, ...yours } } : BUSY;
  return scene(() => make(players), players + 1, "online", ON_WIFI, crowd);
}

function result(
  yours: Partial<CrowdHand>,
  change: Partial<ComponentProps<typeof ResultCard>> = {},
): () => ReactElement {
  const bestFind = { name: "Sam", seat: 0, word: "AUCTIONS", points: 18 };
  return () => (
    <main className="page column">
      <h1 className="visually-hidden">Room BCDFGH</h1>
      <h2>Ann wins</h2>
      <ResultCard
        yours={{ ...NOTHING, ...yours }}
        result={{ backers: [52, 30, 25, 20, 1], bestFind, top: [] }}
        seats={roomView(watched("letter-auction", 5)).match?.seats ?? []}
        tally={{ scores: [], winners: [0], early: false }}
        name="Sam"
        {...change}
      />
    </main>
  );
}

const WON = { points: 27, theirs: 21, place: 1, of: 37 };
const LOST = { points: 11, theirs: 30, place: 29, of: 37 };

export default {
  "crowd-backing": spectating(4, (players) => bidding(players, 1)),
  "crowd-backing-twelve": spectating(12, (players) => bidding(players, 3)),
  "crowd-backing-hourglass": spectating(6, (players) => watched("hourglass", players)),
  "crowd-backed": spectating(5, (players) => bidding(players, 3), { backed: 4 }),
  "crowd-racks": spectating(5, building, { backed: 1 }),
  "crowd-building": spectating(4, building, { rack: 0, words: ["GAVEL", "OX"] }),
  "crowd-building-traded": spectating(12, (players) => building(players, RACK.replace("X", "")), {
    rack: 0,
    words: ["GAVEL", "OX"],
  }),
  "crowd-result-won": result({ backed: 0, rack: 0, words: ["AUCTIONS", "GAVEL"], outcome: WON }),
  "crowd-result-lost": result({ backed: 4, rack: 4, words: ["GAVEL", "OX"], outcome: LOST }, { name: "Max" }),
};
