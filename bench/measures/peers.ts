// The same auction on every server: 40 rooms of 4 bidders and 2 spectators.
import { flatOut, many, paced } from "../auction/load.ts";
import { MOVES_A_LOT } from "../auction/script.ts";
import { boardgame } from "../contenders/boardgame/client.ts";
import { colyseus } from "../contenders/colyseus/client.ts";
import { ours } from "../contenders/ours/client.ts";
import { relay } from "../contenders/relay/client.ts";
import { KIB, type Measure, SPECTATORS } from "./measure.ts";
import { type Entrant, enter, takeTurns } from "./turns.ts";

const ROOMS = 40;
const FULL = { rounds: 5, warmUp: { moves: 800, seconds: 8 }, round: { moves: 300, seconds: 1 }, pace: 1.5 };
const QUICK = {
  rounds: 3,
  warmUp: { moves: 500, seconds: 2 },
  round: { moves: 160, seconds: 0.5 },
  pace: 0.5,
};

export const CONTENDERS = [ours, boardgame("whole"), boardgame("delta"), colyseus, relay];

/** What a warm server holds for each further room, one lot into its game. */
async function roomKiB({ contender, server }: Entrant): Promise<number> {
  const before = await server.memory();
  const openAndPlay = async () => {
    const table = await contender.open(server.url, SPECTATORS);
    for (let made = 0; made < MOVES_A_LOT; made++) await table.play();
    return table;
  };
  const tables = await many(2 * ROOMS, openAndPlay, ROOMS);
  const after = await server.memory();
  for (const table of tables) table.close();
  return (after.held - before.held) / tables.length / KIB;
}

export const peers: Measure = async function* ({ quick, servers }) {
  const { rounds, warmUp, round, pace } = quick ? QUICK : FULL;
  const chosen = CONTENDERS.filter(({ name }) => servers.includes(name));
  const all = await Promise.all(chosen.map((contender) => enter(contender, ROOMS, SPECTATORS)));
  await takeTurns(all, 1, (...house) => flatOut(...house, warmUp));
  const fastOf = await takeTurns(all, rounds, (...house) => flatOut(...house, round));
  const steadyOf = await takeTurns(all, rounds, (...house) =>
    paced(...house, { perSecond: 10, seconds: pace }),
  );
  for (const entrant of all) {
    const [fast, steady] = [fastOf(entrant), steadyOf(entrant)];
    yield {
      server: entrant.contender.name,
      cpuMicros: fast.cpuMicros,
      bytes: fast.bytes,
      p50Ms: steady.p50Ms,
      p99Ms: steady.p99Ms,
      bidBytes: fast.bidBytes,
      pacedCpuMicros: steady.cpuMicros,
      movesPerSecond: fast.movesPerSecond,
      serverShare: fast.serverShare,
      generatorShare: fast.generatorShare,
      ...(quick ? {} : { roomKiB: await roomKiB(entrant) }),
    };
    await entrant.server.stop(entrant.tables);
  }
};
