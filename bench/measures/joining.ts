// What everybody in a lobby is sent in all, while a crowd joins one by one.
import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "../auction/table.ts";
import { openLobby, ours } from "../contenders/ours/client.ts";
import { launch } from "../contenders/process.ts";
import type { Measure } from "./measure.ts";

const SETTLING_MS = 500;

export const joining: Measure = async function* ({ quick }) {
  for (const spectators of quick ? [100] : [100, 300]) {
    for (const roster of ["whole", "short"]) {
      const server = await launch(ours);
      const people = await openLobby(server.url, spectators, {}, roster === "short");
      await sleep(SETTLING_MS);
      const bytes = people.reduce((sum, { bytesRead }) => sum + bytesRead, 0);
      yield { spectators, roster, megabytes: bytes / 1e6, lastToJoinBytes: people.at(-1)?.bytesRead ?? 0 };
      await server.stop([new Table(people)]);
    }
  }
};
