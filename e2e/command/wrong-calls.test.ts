import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { argsOf, call, expectOneLine } from "../testing/servers/command.ts";
import { freePort, holdPort } from "../testing/servers/ports.ts";

const DATABASE = ["--database-url", "postgres://ann:sesame@127.0.0.1/games"];
const REDIS = ["--redis-url", "redis://:sesame@127.0.0.1"];

async function expectRefused(args, code, cause, how) {
  const ran = await call(args, how);
  expectOneLine(ran, code, cause);
  expect(ran.stderr).not.toContain("sesame");
}

test.each([
  [["--prot", "80"], "unknown option '--prot' (Did you mean --port?)"],
  [["simulat"], "unknown command 'simulat'"],
  [["--port", "eighty"], "a whole number, from 0 to 65535"],
  [["--public-url", "example.com"], "an address such as https://example.com/games/"],
  [["--public-url", "https://ann:sesame@example.com"], "an address such as"],
  [["--limit", "seats=3"], "The limits are"],
  [[`--databse-url=${DATABASE[1]}`], "unknown option"],
  [[DATABASE[1]], "unknown command"],
  [["--database-url", "mysql://ann:sesame@127.0.0.1/games"], "--database-url must look like postgres://"],
  [["--database-url", "postgres://127.0.0.1:1/sesame@127.0.0.1/games"], "percent-encoded"],
  [[...DATABASE, "--redis-url", "sesame@127.0.0.1"], "--redis-url must look like redis://"],
  [["--process-address", ""], "Expected a value"],
  [["--limit", "spectators=3=4"], "a whole number"],
  [["--database-url", `${DATABASE[1]}?sslmode=requier`], "sslmode must be one of"],
  [REDIS, "--redis-url needs --database-url"],
  [["--process-address", "one.test"], "--process-address needs --redis-url"],
  [[...DATABASE, ...REDIS, "--public-url", "https://example.com"], "needs --process-address"],
  [[...DATABASE, ...REDIS, "--process-address", "/p/1"], "needs --public-url"],
  [[...DATABASE, ...REDIS, "--process-address", "one.test/?p=1"], "--process-address must be a path"],
])("the wrong call %j gets one line, and exits 2", async (args, cause) => {
  await expectRefused([...argsOf(), ...args], 2, cause);
});

test.each([
  [
    "--data folder simulate hourglass --bots easy,easy --games 1",
    "--data is for serving, and means nothing to simulate",
  ],
  ["--port 80 best-words GAVEL", "--port is for serving, and means nothing to best-words"],
  ["best-words GAVEL --seconds 1 --seconds 2", "--seconds is given twice, and only the last counts"],
])("%s runs, and names the flag that does not count", async (line, cause) => {
  expect(await call(line.split(" "))).toMatchObject({ code: 0, stderr: `warning: ${cause}.\n` });
});

test("--data beside a database's address is named", async () => {
  const databaseUrl = `postgres://localhost:${await freePort()}/games`;
  const { stderr } = await call(argsOf({ databaseUrl, data: "folder" }));
  expect(stderr).toMatch(/^warning: --data is not used.*\nerror: PostgreSQL at/);
});

test.each([`${DATABASE.join(" ")} backup copy.db`, `backup copy.db ${DATABASE.join(" ")}`])(
  "%s copies nothing, and exits 2",
  async (line) => {
    await expectRefused(line.split(" "), 2, "pg_dump");
  },
);

test("a bad variable is named", async () => {
  await expectRefused(argsOf(), 2, "GOING_ONCE_TRUST_PROXY", { env: { GOING_ONCE_TRUST_PROXY: "yes" } });
  const env = { GOING_ONCE_LIMIT: "seats=3" };
  await expectRefused(argsOf({ limit: { spectators: 3 } }), 2, "GOING_ONCE_LIMIT", { env });
});

test("a folder that cannot be written gets one line, and exits 2", async () => {
  // No folder can be made inside a file, even by root.
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  await expectRefused(argsOf({ data: join(file, "data") }), 2, `${join(file, "data")} cannot be written`);
});

test("a busy port gets one line, and exits 1", async () => {
  const { port, release } = await holdPort();
  onTestFinished(release);
  await expectRefused(argsOf({ port }), 1, `Port ${port} is in use`);
});

test("a database that is not there gets one line, and exits 1", async () => {
  const place = `localhost:${await freePort()}/games`;
  const databaseUrl = `postgres://ann:sesame@${place}?password=sesame`;
  await expectRefused(
    argsOf({ databaseUrl }),
    1,
    `PostgreSQL at ${place} cannot be reached (connect ECONNREFUSED`,
  );
});
