// As many rooms as one process has files for, killed in mid-game. Everybody then comes back, in any order.
import { setTimeout as sleep } from "node:timers/promises";
import { each, paced } from "../auction/load.ts";
import { connect, type OurClient, OurTable, ours } from "../contenders/ours/client.ts";
import { type Measure, MIB, SPECTATORS } from "./measure.ts";
import { enter, pauseAll } from "./turns.ts";

const PACE = { perSecond: 0.5, seconds: 40 };
const CONNECTING_AT_ONCE = 200;

export const restart: Measure = async function* ({ quick }) {
  const rooms = quick ? 200 : Number(process.env.BENCH_ROOMS ?? 3250);
  const { server: killed, tables } = await enter(ours, rooms, SPECTATORS);
  await pauseAll(tables, false);
  const before = await paced(killed, tables, PACE);
  const peak = await killed.peak();
  const start = performance.now();
  const server = await killed.killAndRestart(tables);

  const back = new Map(tables.map((table) => [table, [] as OurClient[]]));
  const shuffled = tables
    .flatMap((table) => table.people.map(({ key }, seat) => ({ table, key, seat, turn: Math.random() })))
    .sort((a, b) => a.turn - b.turn);
  const playing: Promise<void>[] = [];
  let [isEveryoneBack, clocksRunOut] = [false, 0];
  async function playOn(people: readonly OurClient[], made: number): Promise<void> {
    if (people.some(({ shown }) => shown !== made)) return void clocksRunOut++;
    const table = new OurTable(people, made);
    do await Promise.all([table.play(), sleep(1000 / PACE.perSecond)]);
    while (!isEveryoneBack);
  }
  await each(
    shuffled,
    async ({ table, key, seat }) => {
      const person = await connect(server.url, key);
      await person.ready;
      const people = back.get(table) ?? [];
      people[seat] = person;
      if (Object.keys(people).length === table.people.length) playing.push(playOn(people, table.made));
    },
    CONNECTING_AT_ONCE,
  );
  const [seconds, cpuSeconds] = [(performance.now() - start) / 1000, (await server.cpuMicros()) / 1e6];
  isEveryoneBack = true;
  await Promise.all(playing);

  const after = [...back.values()].map((people) => new OurTable(people, Number.POSITIVE_INFINITY));
  const peakAfter = await server.peak();
  await server.stop(after);
  yield {
    rooms,
    movesPerSecond: before.movesPerSecond,
    p50Ms: before.p50Ms,
    p99Ms: before.p99Ms,
    peakMiB: Math.max(peak, peakAfter) / MIB,
    seconds,
    cpuSeconds,
    tablesPlaying: rooms - clocksRunOut,
    clocksRunOut,
    tablesWithAway: after.filter(({ people }) => people.some(({ hasSeenAway }) => hasSeenAway)).length,
  };
};
