// Many rooms in one process: idle in their lobbies, and then in play.
import { setTimeout as sleep } from "node:timers/promises";
import { many, paced } from "../auction/load.ts";
import { Table } from "../auction/table.ts";
import { type OurClient, openLobby, ours, startGame } from "../contenders/ours/client.ts";
import { launch, type ServerProcess } from "../contenders/process.ts";
import { type Measure, MIB, type Row, SPECTATORS } from "./measure.ts";

/** How often a browser pings a quiet line. */
const QUIET_SECONDS = 5;

/** The share of a core that rooms take while their people are connected and do nothing. */
async function idleShare(server: ServerProcess, tables: readonly Table<OurClient>[]): Promise<number> {
  const people = tables.flatMap((table) => table.people);
  const [before, start] = [await server.cpuMicros(), performance.now()];
  await Promise.all(
    people.map(async (person) => {
      await sleep(Math.random() * QUIET_SECONDS * 1000);
      person.ping();
      await sleep(QUIET_SECONDS * 1000);
      person.ping();
    }),
  );
  return ((await server.cpuMicros()) - before) / (performance.now() - start) / 1000;
}

async function fill(rooms: number, perSecond: number, seconds: number): Promise<Row> {
  const server = await launch(ours);
  const empty = await server.cpuMicros();
  const tables = await many(rooms, async () => new Table(await openLobby(server.url, SPECTATORS)));
  const openMs = ((await server.cpuMicros()) - empty) / rooms / 1000;
  // This collects the garbage of joining, which would else be counted as the cost of being idle.
  await server.memory();
  const idle = await idleShare(server, tables);
  const waiting = [...tables];
  await many(rooms, () => startGame(waiting.pop()?.people ?? []));
  await paced(server, tables, { perSecond, seconds: seconds / 4 });
  const round = await paced(server, tables, { perSecond, seconds });
  const { held, peak } = await server.memory();
  await server.stop(tables);
  const { movesPerSecond, cpuMicros, p50Ms, p99Ms, serverShare, generatorShare } = round;
  return {
    rooms,
    movesPerSecond,
    cpuMicros,
    p50Ms,
    p99Ms,
    serverShare,
    generatorShare,
    heldMiB: held / MIB,
    peakMiB: peak / MIB,
    idleShare: idle,
    openMs,
  };
}

/** The smaller house moves ten times as often, so that the two differ only in their number of rooms. */
export const rooms: Measure = async function* ({ quick }) {
  const [most, seconds] = quick ? [200, 8] : [2000, 32];
  yield await fill(most / 10, 5, seconds / 2);
  yield await fill(most, 0.5, seconds);
};
