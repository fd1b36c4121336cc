// Whether memory returns to its level once many games have been played, and their rooms left.
import { setTimeout as sleep } from "node:timers/promises";
import { many } from "../auction/load.ts";
import { type OurClient, openLobby, ours, startGame } from "../contenders/ours/client.ts";
import { launch } from "../contenders/process.ts";
import { type Measure, MIB, type Row, SPECTATORS } from "./measure.ts";

const GAMES_A_ROOM = 10;
/** A server unloads an empty room after a minute. */
const UNLOADING = 65_000;
const SHORTEST_GAME = { tiles: 10, lotSize: 5 };

async function playGame(people: readonly OurClient[], match: number): Promise<void> {
  const bidders = people.slice(0, -SPECTATORS);
  await startGame(people, match);
  for (const lot of [1, 2]) {
    for (const [seat, bidder] of bidders.entries()) {
      const move = seat === 0 ? { type: "bid", lot, amount: 1 } : { type: "pass", lot };
      await bidder.command({ type: "move", match, move });
    }
  }
  for (const bidder of bidders)
    await bidder.command({ type: "move", match, move: { type: "done", done: true } });
  if (bidders.at(-1)?.table?.phase.name !== "tally") throw new Error("A game did not reach its tally.");
}

async function playRoom(url: string): Promise<void> {
  const people = await openLobby(url, SPECTATORS, SHORTEST_GAME);
  for (let match = 1; match <= GAMES_A_ROOM; match++) await playGame(people, match);
  for (const person of people) person.close();
}

export const games: Measure = async function* ({ quick }) {
  const server = await launch(ours);
  let played = 0;
  const row = async (rooms: string): Promise<Row> => {
    const { held, resident } = await server.memory();
    return { games: played, rooms, heldMiB: held / MIB, residentMiB: resident / MIB };
  };
  yield await row("none");
  // The first batch sets the level: it loads the dictionary, and compiles the code.
  for (const batch of quick ? [500] : [1000, 10_000]) {
    await many(batch / GAMES_A_ROOM, () => playRoom(server.url));
    played += batch;
    yield await row("just left");
    await sleep(UNLOADING);
    yield await row("unloaded");
  }
  await server.stop([]);
};
