// Whether a move costs more as a game goes on.
import { flatOut, many } from "../auction/load.ts";
import { LOTS, MOVES_A_LOT } from "../auction/script.ts";
import { ours } from "../contenders/ours/client.ts";
import { launch } from "../contenders/process.ts";
import { type Measure, SPECTATORS } from "./measure.ts";

const LOTS_A_ROW = LOTS / 5;

export const lots: Measure = async function* ({ quick }) {
  const server = await launch(ours);
  const open = () => many(quick ? 10 : 40, () => ours.open(server.url, SPECTATORS));
  const stretch = { moves: LOTS_A_ROW * MOVES_A_LOT, seconds: Number.POSITIVE_INFINITY };
  const warmUp = await open();
  await flatOut(server, warmUp, stretch);
  for (const table of warmUp) table.close();

  const tables = await open();
  for (let sold = 0; sold < LOTS; sold += LOTS_A_ROW) {
    const { cpuMicros, bytes } = await flatOut(server, tables, stretch);
    yield { lots: `${sold + 1} to ${sold + LOTS_A_ROW}`, cpuMicros, bytes };
  }
  await server.stop(tables);
};
