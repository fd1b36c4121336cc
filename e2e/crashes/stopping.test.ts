import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Audit } from "../support/audit.ts";
import { scratchFolder } from "../support/command.ts";
import { acknowledged, eventually, rest, seatTables } from "../support/players.ts";
import { serveFolder } from "./serving.ts";

test.each(["SIGTERM", "SIGINT"])(
  "on %s under load, the server answers all that it has stored, and exits 0",
  async (signal) => {
    const data = scratchFolder();
    const server = await serveFolder(data);
    const players = (await seatTables(server.url, 6, { seed: signal })).flat();
    for (const player of players) player.play(10);
    await eventually(() => acknowledged(players)).toBeGreaterThan(300);

    const burst = players.flatMap((player) =>
      [1, 2, 3].map((n) => player.send({ type: "chat", text: `last ${n}` })),
    );
    await Promise.race(burst);
    expect(await server.stop(signal)).toBe(0);
    expect(server.log().filter(({ level }) => level >= 50)).toEqual([]);
    await eventually(() => players.some(({ isOnline }) => isOnline)).toBe(false);
    const unmerged = readdirSync(data).filter(
      (name) => name.endsWith("-wal") && statSync(join(data, name)).size > 0,
    );
    expect(unmerged).toEqual([]);
    const audit = new Audit(data, players);
    expect(audit.checkCommands()).toBe(0);

    await serveFolder(data, { port: server.port });
    await rest(players);
    await audit.checkViews();
    expect(audit.checkCommands()).toBe(0);
  },
);
