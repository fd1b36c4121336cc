// One room with a crowd, beside the floor's fan-out to as many sockets.
import { flatOut } from "../auction/load.ts";
import { ours } from "../contenders/ours/client.ts";
import { relay } from "../contenders/relay/client.ts";
import type { Measure } from "./measure.ts";
import { enter, takeTurns } from "./turns.ts";

export const spectators: Measure = async function* ({ quick }) {
  const crowd = quick ? 200 : 1000;
  const both = [await enter(ours, 1, crowd), await enter(relay, 1, crowd)];
  await takeTurns(both, 1, (...house) => flatOut(...house, { moves: 400, seconds: quick ? 2 : 5 }));
  const roundOf = await takeTurns(both, 5, (...house) => flatOut(...house, { moves: 100, seconds: 1.5 }));
  for (const entrant of both) {
    const { cpuMicros, p50Ms, p99Ms, serverShare, generatorShare } = roundOf(entrant);
    const server = entrant.contender.name;
    yield { server, spectators: crowd, cpuMicros, p50Ms, p99Ms, serverShare, generatorShare };
    await entrant.server.stop(entrant.tables);
  }
};
