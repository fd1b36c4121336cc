// Two processes on PostgreSQL and Redis, asked for more and more moves a second until they cannot keep up.
import { many, paced } from "../auction/load.ts";
import { ours } from "../contenders/ours/client.ts";
import { type Contender, launch } from "../contenders/process.ts";
import { type Measure, MIB, SPECTATORS } from "./measure.ts";
import { pauseAll } from "./turns.ts";

const RATES = [500, 1000, 2000, 3000, 4000, 6000, 8000, 12_000];
/** It has given way once it makes less than this share of the moves that it is asked for. */
const KEEPING_UP = 0.9;

export const cluster: Measure = async function* ({ quick }) {
  const { BENCH_DATABASE_URL: database, BENCH_REDIS_URL: redis } = process.env;
  if (!database || !redis)
    return void console.error("Left out: it needs BENCH_DATABASE_URL and BENCH_REDIS_URL.");
  const [rooms, seconds] = quick ? [100, 4] : [1000, 12];
  const member: Contender = { ...ours, command: (folder) => [...ours.command(folder), "--redis-url", redis] };
  const houses = [];
  for (const server of [await launch(member), await launch(member)]) {
    const open = async () => {
      const table = await ours.open(server.url, SPECTATORS);
      await table.pause(true);
      return table;
    };
    houses.push({ server, tables: await many(rooms, open) });
  }
  await pauseAll(
    houses.flatMap(({ tables }) => tables),
    false,
  );

  for (const asked of quick ? RATES.slice(0, 2) : RATES) {
    const perSecond = asked / (2 * rooms);
    const both = await Promise.all(
      houses.map(({ server, tables }) => paced(server, tables, { perSecond, seconds })),
    );
    const sum = (name: "movesPerSecond" | "serverShare"): number =>
      both.reduce((all, round) => all + round[name], 0);
    const most = (name: "p50Ms" | "p99Ms" | "generatorShare"): number =>
      Math.max(...both.map((round) => round[name]));
    const peaks = await Promise.all(houses.map(({ server }) => server.peak()));
    yield {
      asked,
      movesPerSecond: sum("movesPerSecond"),
      p50Ms: most("p50Ms"),
      p99Ms: most("p99Ms"),
      serversShare: sum("serverShare"),
      generatorShare: most("generatorShare"),
      peakMiB: Math.max(...peaks) / MIB,
    };
    if (sum("movesPerSecond") < KEEPING_UP * asked) break;
  }
  for (const { server, tables } of houses) await server.stop(tables);
};
