// Starts an installed `going-once`, and checks that it serves the page and plays both games to a tally.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chooseMove } from "@going-once/bots";
import { Api, Session } from "@going-once/client";
import { GAME_IDS, GAMES } from "@going-once/rules";
import { defaultDictionary } from "@going-once/words";

const SHORTEST = { "letter-auction": { tiles: 10, lotSize: 5 }, hourglass: { strictFour: true } };

const command = process.argv[2];
const data = mkdtempSync(join(tmpdir(), "going-once-"));
const server = spawn(command, ["--port", "0", "--host", "127.0.0.1", "--data", data], {
  cwd: data,
  stdio: ["ignore", "pipe", "inherit"],
});
const giveUp = setTimeout(() => assert.fail("The games did not end."), 300_000);
process.on("exit", () => {
  server.kill("SIGKILL");
  rmSync(data, { recursive: true, force: true });
});

const [greeting] = await once(server.stdout, "data");
const api = new Api(/http\S+/.exec(String(greeting))[0]);

const page = await (await fetch(api.site)).text();
const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], api.site));
assert.match(script.headers.get("content-type"), /javascript/);

async function play(game) {
  const { value: room } = await api.openRoom({ game, name: "Ann" });
  const session = new Session({ api, ...room });
  session.open();
  const must = async (asked) => assert.deepEqual(await session.send(asked), { ok: true, value: undefined });
  await must({ type: "options", game, changes: SHORTEST[game] });
  // The bots need the worker and the dictionary that the package ships.
  for (const level of ["easy", "hard", "medium"]) await must({ type: "add-bot", level });
  await must({ type: "start", match: 1 });

  while (session.snapshot.seen.room.phase !== "tally") {
    const { table, hand } = session.snapshot.seen;
    const question = {
      game,
      level: "random",
      table,
      hand,
      seen: [],
      now: session.gameTime(),
      seed: "install",
    };
    const move = chooseMove(question, defaultDictionary());
    if (move) await session.send({ type: "move", match: 1, move });
    else await new Promise((changed) => session.subscribe(() => changed(null)));
  }
  const { tally, review } = session.snapshot.seen.room.match;
  session.close();

  const { value: record } = await api.game(review);
  assert.ok(
    record.inputs.some(({ kind, by }) => kind === "move" && by > 0),
    "No bot moved.",
  );
  const file = join(data, `${game}.json`);
  writeFileSync(file, JSON.stringify(record));
  const { players } = JSON.parse(execFileSync(command, ["replay", file, "--json"], { encoding: "utf8" }));
  assert.deepEqual(
    players.map(({ score }) => score),
    tally.scores,
  );
  console.log(`${GAMES[game].name} ended ${tally.scores.join(", ")}.`);
}

await Promise.all(GAME_IDS.map(play));
server.kill("SIGTERM");
assert.deepEqual(await once(server, "exit"), [0, null]);
clearTimeout(giveUp);
