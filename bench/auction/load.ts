// The two ways of playing many rooms at once, and what each costs the server.
import { setTimeout as sleep } from "node:timers/promises";
import type { ServerProcess } from "../contenders/process.ts";
import type { Played, Table } from "./table.ts";

export interface Round {
  readonly moves: number;
  readonly movesPerSecond: number;
  readonly cpuMicros: number;
  /** Of one core. */
  readonly serverShare: number;
  readonly generatorShare: number;
  readonly bytes: number;
  readonly bidBytes: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
}

export function quantile(values: readonly number[], part: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const at = part * (sorted.length - 1);
  return ((sorted[Math.floor(at)] ?? Number.NaN) + (sorted[Math.ceil(at)] ?? Number.NaN)) / 2;
}

const mean = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

/** Each figure's median over several rounds. */
export function medianOf(rounds: readonly Round[]): Round {
  const names = Object.keys(rounds[0] ?? {}) as (keyof Round)[];
  const median = (name: keyof Round): number =>
    quantile(
      rounds.map((round) => round[name]),
      0.5,
    );
  return Object.fromEntries(names.map((name) => [name, median(name)])) as Record<keyof Round, number>;
}

async function measured(
  server: ServerProcess,
  tables: readonly Table[],
  playAt: (table: Table, played: Played[]) => Promise<void>,
): Promise<Round> {
  const played: Played[] = [];
  const [before, own, start] = [await server.cpuMicros(), process.cpuUsage(), performance.now()];
  await Promise.all(tables.map((table) => playAt(table, played)));
  const micros = (performance.now() - start) * 1000;
  const { user, system } = process.cpuUsage(own);
  const cpu = (await server.cpuMicros()) - before;
  const bids = played.filter(({ isBid }) => isBid);
  const delays = bids.map(({ ms }) => ms);
  return {
    moves: played.length,
    movesPerSecond: (played.length / micros) * 1e6,
    cpuMicros: cpu / played.length,
    serverShare: cpu / micros,
    generatorShare: (user + system) / micros,
    bytes: mean(played.map(({ bytes }) => bytes)),
    bidBytes: mean(bids.map(({ bytes }) => bytes)),
    p50Ms: quantile(delays, 0.5),
    p99Ms: quantile(delays, 0.99),
  };
}

/** Each room moves as soon as everyone in it has seen its last move, until either bound is reached. */
export function flatOut(
  server: ServerProcess,
  tables: readonly Table[],
  { moves, seconds }: { moves: number; seconds: number },
): Promise<Round> {
  return measured(server, tables, async (table, played) => {
    const end = performance.now() + seconds * 1000;
    for (let made = 0; made < moves && performance.now() < end; made++) played.push(await table.play());
  });
}

/** Each room moves at a steady rate, from a random start. A move held up by the last one counts its wait. */
export function paced(
  server: ServerProcess,
  tables: readonly Table[],
  { perSecond, seconds }: { perSecond: number; seconds: number },
): Promise<Round> {
  const gap = 1000 / perSecond;
  return measured(server, tables, async (table, played) => {
    const first = performance.now() + Math.random() * gap;
    for (let made = 0; made < perSecond * seconds; made++) {
      const early = first + made * gap - performance.now();
      if (early > 0) await sleep(early);
      const move = await table.play();
      played.push({ ...move, ms: move.ms + Math.max(0, -early) });
    }
  });
}

/** Does a job for each item, a few at once. */
export function each<Item, Made>(
  items: readonly Item[],
  job: (item: Item) => Promise<Made>,
  atOnce?: number,
): Promise<Made[]> {
  const left = items.values();
  return many(items.length, () => job(left.next().value as Item), atOnce);
}

/** Does a job `count` times, a few at once. */
export async function many<Made>(count: number, job: () => Promise<Made>, atOnce = 20): Promise<Made[]> {
  const made: Made[] = [];
  let begun = 0;
  const worker = async (): Promise<void> => {
    while (begun++ < count) made.push(await job());
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
  return made;
}
