// Opening stored rooms in mid-game after a kill, beside plain Colyseus making new ones. Six connect to each.
import { seatAll } from "../auction/client.ts";
import { each, flatOut, many, quantile } from "../auction/load.ts";
import { Table } from "../auction/table.ts";
import { colyseus } from "../contenders/colyseus/client.ts";
import { connect, type OurClient, ours } from "../contenders/ours/client.ts";
import { launch, type ServerProcess } from "../contenders/process.ts";
import { type Measure, SPECTATORS } from "./measure.ts";
import { pauseAll } from "./turns.ts";

const KINDS = [
  { moves: 100, client: "page" },
  { moves: 400, client: "page" },
  { moves: 1600, client: "page" },
  { moves: 400, client: "released" },
];
/** Rooms differ in age by up to this many moves, so that they stand anywhere between two snapshots. */
const SPREAD = 64;

async function played(server: ServerProcess, rooms: number, moves: number): Promise<Table<OurClient>[]> {
  const tables = await many(rooms, () => ours.open(server.url, SPECTATORS));
  await flatOut(server, tables, { moves: moves - SPREAD / 2, seconds: Number.POSITIVE_INFINITY });
  await Promise.all(
    tables.map(async (table, index) => {
      for (let more = 0; more < (index * SPREAD) / rooms; more++) await table.play();
    }),
  );
  await pauseAll(tables, true);
  return tables;
}

async function reopened(url: string, { people, made }: Table<OurClient>, isPage: boolean): Promise<Table> {
  const keys = people.map(({ key }) => key);
  const back = await seatAll(keys.length, (seat) =>
    connect(url, keys[seat] ?? { code: "", token: "" }, isPage),
  );
  if (back.some(({ shown }) => shown !== made)) throw new Error("A room came back with another table.");
  return new Table(back, made);
}

export const reopen: Measure = async function* ({ quick }) {
  const [rooms, warmUp, rounds] = quick ? [10, 1, 1] : [20, 8, 5];
  const killed = await launch(ours);
  const batches: Table<OurClient>[][] = [];
  for (let round = 0; round < warmUp + rounds; round++)
    for (const { moves } of KINDS) batches.push(await played(killed, rooms, round < warmUp ? SPREAD : moves));
  const [server, peer] = [await killed.killAndRestart(batches.flat()), await launch(colyseus)];

  /** The rooms are left open, as they would be, but for the peer's, which go on costing it a timer each. */
  const open: Table[] = [];
  async function cpuMs(of: ServerProcess, act: () => Promise<Table[]>): Promise<number> {
    const before = await of.cpuMicros();
    const tables = await act();
    const spent = (await of.cpuMicros()) - before;
    if (of === peer) for (const table of tables) table.close();
    else open.push(...tables);
    return spent / rooms / 1000;
  }
  const taken: { ours: number; peer: number }[] = [];
  for (const [index, batch] of batches.entries()) {
    const isPage = KINDS[index % KINDS.length]?.client === "page";
    taken.push({
      peer: await cpuMs(peer, () => many(rooms, () => colyseus.open(peer.url, SPECTATORS))),
      ours: await cpuMs(server, () => each(batch, (table) => reopened(server.url, table, isPage))),
    });
  }
  await Promise.all([server.stop(open), peer.stop([])]);

  const warm = taken.slice(warmUp * KINDS.length);
  const colyseusMs = quantile(
    warm.map((one) => one.peer),
    0.5,
  );
  for (const [kind, { moves, client }] of KINDS.entries()) {
    const own = warm.filter((_, index) => index % KINDS.length === kind);
    const oursMs = quantile(
      own.map((one) => one.ours),
      0.5,
    );
    yield { moves, client, oursMs, colyseusMs, ratio: oursMs / colyseusMs };
  }
};
