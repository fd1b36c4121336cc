// boardgame.io with its in-memory store. The one argument says whether to send patches.
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import type { Game, LongFormMove } from "boardgame.io";
import type { Move } from "../../auction/script.ts";
import { newDeck, newToy, play, type Toy } from "../../auction/toy.ts";

// Its entry points are folders, which Node will not import.
const require = createRequire(import.meta.url);
const core: typeof import("boardgame.io/core") = require("boardgame.io/core");
const { Server }: typeof import("boardgame.io/server") = require("boardgame.io/server");

type State = Toy & { secret: { deck: string } };

const onServer: LongFormMove<State> = {
  move: ({ G, playerID }, move: Move) =>
    play(G, G.secret.deck, Number(playerID), move) ? undefined : core.INVALID_MOVE,
  // A client cannot see the deck, and anyone may bid at any moment.
  client: false,
  ignoreStaleStateID: true,
};

const auction: Game<State> = {
  name: "auction",
  setup: () => ({ ...newToy(newDeck()), secret: { deck: newDeck() } }),
  moves: { bid: onServer, pass: onServer },
  turn: { activePlayers: core.ActivePlayers.ALL },
  playerView: core.PlayerView.STRIP_SECRETS,
  disableUndo: true,
  deltaState: process.argv[2] === "delta",
};

const server = Server({ games: [auction], origins: false });
// `run` hands its port to `listen`, which also takes a host this way.
const { appServer } = await server.run({ port: { host: "127.0.0.1", port: 0 } as unknown as number });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}/`);
