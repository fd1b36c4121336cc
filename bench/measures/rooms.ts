// The same moves a second, from 200 rooms and from 2,000.
import { paced } from "../auction/load.ts";
import { ours } from "../contenders/ours/client.ts";
import { type Measure, MIB, SPECTATORS } from "./measure.ts";
import { enter, takeTurns } from "./turns.ts";

export const rooms: Measure = async function* ({ quick }) {
  const [most, rounds, seconds] = quick ? [200, 1, 6] : [2000, 5, 10];
  const [few, many] = [await enter(ours, most / 10, SPECTATORS), await enter(ours, most, SPECTATORS)];
  // In the larger house each room moves every two seconds, and in the smaller ten times as often.
  const play: Parameters<typeof takeTurns>[2] = (server, tables) =>
    paced(server, tables, { perSecond: most / 2 / tables.length, seconds });
  await takeTurns([few, many], 1, play);
  const roundOf = await takeTurns([few, many], rounds, play);
  for (const entrant of [few, many]) {
    const { movesPerSecond, cpuMicros, p50Ms, p99Ms, serverShare, generatorShare } = roundOf(entrant);
    const { held, peak } = await entrant.server.memory();
    await entrant.server.stop(entrant.tables);
    yield {
      rooms: entrant.tables.length,
      movesPerSecond,
      cpuMicros,
      ratio: cpuMicros / roundOf(few).cpuMicros,
      p50Ms,
      p99Ms,
      serverShare,
      generatorShare,
      heldMiB: held / MIB,
      peakMiB: peak / MIB,
    };
  }
};
