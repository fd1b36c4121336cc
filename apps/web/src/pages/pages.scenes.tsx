// The pages outside a room. Where one asks the server something, its scene gives the answer.
import type { Api } from "@going-once/client";
import { accept, type GameRecord, type Input, makeRecordFile } from "@going-once/rules";
import { hourglass } from "@going-once/rules/hourglass";
import { letterAuction, type Move } from "@going-once/rules/letter-auction";
import type { ReactElement } from "react";
import { api } from "../api/site.ts";
import { someMove } from "../games/hourglass/testing/games.ts";
import { replayed } from "../games/shared/testing/replayed.ts";
import { Sheet } from "../ui/controls/Sheet.tsx";
import DealPage from "./deal/DealPage.tsx";
import DailyDays from "./home/DailyDays.tsx";
import { Home } from "./home/Home.tsx";
import { Join } from "./join/Join.tsx";
import ReviewPage from "./review/ReviewPage.tsx";

const NAMES = ["Ann", "Ben", "Cleo"];

function hourglassRecord(): GameRecord {
  return replayed({
    id: "hourglass",
    game: hourglass,
    options: {},
    names: NAMES,
    *play(state) {
      for (let { phase } = state(); phase.name !== "tally"; { phase } = state())
        yield { kind: "move", at: 0, by: phase.turn.seat, move: someMove(state()) };
    },
  }).replay.record;
}

/** The seats buy nine lots in turn, Ann leaves a maximum on the first, and she makes one word. */
function auctionRecord(): GameRecord {
  return replayed({
    id: "letter-auction",
    game: letterAuction,
    options: { clock: "none", tiles: 45, lotSize: 5, tokens: 30 },
    names: NAMES,
    *play(state): Iterable<Input<Move>> {
      const input = { kind: "move", at: 0, listed: true } as const;
      for (let lot = 1; lot <= 9; lot++) {
        const buyer = (lot - 1) % NAMES.length;
        yield { ...input, by: buyer, move: { type: "bid", lot, amount: lot } };
        if (lot === 1) yield { ...input, by: buyer, move: { type: "maximum", lot, amount: 9 } };
        for (const by of NAMES.keys()) if (by !== buyer) yield { ...input, by, move: { type: "pass", lot } };
      }
      const word = state().table.bidders[0]?.tiles.slice(0, 2) ?? "";
      yield { ...input, by: 0, move: { type: "word", word } };
      for (const by of NAMES.keys()) yield { ...input, by, move: { type: "done", done: true } };
    },
  }).replay.record;
}

/** The gallery shows one scene a page load, so a scene may replace the page's own routes. */
function answering(routes: Partial<Api>, page: ReactElement): () => ReactElement {
  return () => {
    Object.assign(api, routes);
    return page;
  };
}

function ofGame(record: () => GameRecord, page = <ReviewPage id="example" />): () => ReactElement {
  const best = NAMES.map((_, seat) => ({ score: 9, words: ["GAVEL"], optimal: seat > 0 }));
  return answering(
    {
      game: async () => accept(makeRecordFile(record())),
      analysis: async (_, schema) => accept(schema.parse({ best })),
    },
    page,
  );
}

const join = <Join code="BCDFGH" rejection={null} onTicket={() => {}} />;
const lobby = { game: "hourglass", phase: "lobby", host: "Ann", players: 3, spectators: 0 } as const;

export default {
  home: () => <Home />,
  join: answering({ room: async (code) => accept({ ...lobby, code, locked: false }) }, join),
  "join-class": answering(
    { room: async (code) => accept({ ...lobby, code, locked: false, hasTeams: true, picksNames: true }) },
    join,
  ),
  "join-no-room": () => join,
  "review-hourglass": ofGame(hourglassRecord),
  "review-letters": ofGame(auctionRecord),
  "review-challenge": ofGame(() => ({
    ...hourglassRecord(),
    knownDeal: { rival: { review: "example", seat: 0, score: 12 } },
  })),
  "deal-letters": ofGame(auctionRecord, <DealPage id="example" />),
  "deal-hourglass": ofGame(hourglassRecord, <DealPage id="example" />),
  "daily-calendar": () => (
    <main>
      <h1>Going Once</h1>
      <Sheet open title="The daily auction" onClose={() => {}}>
        <DailyDays opensOn={null} />
      </Sheet>
    </main>
  ),
  "review-damaged": ofGame(() => ({ ...hourglassRecord(), inputs: [] })),
};
