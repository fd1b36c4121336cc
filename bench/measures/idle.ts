// Rooms whose people are connected and do nothing, beside the floor holding as many sockets.
import { setTimeout as sleep } from "node:timers/promises";
import { quantile } from "../auction/load.ts";
import { ours } from "../contenders/ours/client.ts";
import { relay } from "../contenders/relay/client.ts";
import { type Measure, SPECTATORS } from "./measure.ts";
import { enter } from "./turns.ts";

/** How often a page pings a quiet line. */
const QUIET = 5000;

export const idle: Measure = async function* ({ quick }) {
  const [rooms, rounds] = quick ? [100, 1] : [1500, 7];
  // Both at once, so that whatever else the machine does falls on them alike.
  const all = [await enter(relay, rooms, SPECTATORS), await enter(ours, rooms, SPECTATORS)];
  // This collects the garbage of joining, which would else be counted as the cost of being idle.
  for (const { server } of all) await server.memory();
  const pings = await Promise.all(
    all
      .flatMap(({ tables }) => tables.flatMap(({ people }) => people))
      .map(async (person) => {
        await sleep(Math.random() * QUIET);
        return setInterval(() => person.ping(), QUIET);
      }),
  );
  await sleep(2 * QUIET);
  const shares = await Promise.all(
    all.map(async ({ server }) => {
      const taken: number[] = [];
      while (taken.length < rounds) {
        const [before, start] = [await server.cpuMicros(), performance.now()];
        await sleep(QUIET);
        taken.push(((await server.cpuMicros()) - before) / (performance.now() - start) / 1000);
      }
      return quantile(taken, 0.5);
    }),
  );
  pings.forEach(clearInterval);
  const [floor = 0] = shares;
  for (const [index, { contender, server, tables }] of all.entries()) {
    const idleShare = shares[index] ?? 0;
    await server.stop(tables);
    yield { server: contender.name, rooms, idleShare, ratio: idleShare / floor };
  }
};
