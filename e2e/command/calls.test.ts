import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { call, freePort, holdPort, scratchFolder } from "../support/command.ts";

const LOCAL = ["--host", "127.0.0.1", "--port", 0];
const DATABASE = ["--database-url", "postgres://ann:sesame@127.0.0.1/games"];
const REDIS = ["--redis-url", "redis://:sesame@127.0.0.1"];

function expectOneLine(ran, code, cause) {
  expect(ran).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(ran.stderr).toContain(cause);
  expect(ran.stderr).not.toContain("sesame");
}

test("--version prints the package's version", async () => {
  expect(await call(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("--help gives every flag a variable and shows no value of one, and the hosting page lists them all", async () => {
  const { code, stdout, stderr } = await call(["--help"], { env: { GOING_ONCE_DATABASE_URL: DATABASE[1] } });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  expect(stdout).not.toContain("sesame");
  const page = readFileSync(new URL("../../docs/hosting.md", import.meta.url), "utf8");
  const entries = stdout.split(/\n {2}(?=-)/).filter((entry) => entry.startsWith("--"));
  expect(entries.length).toBeGreaterThanOrEqual(11);
  for (const entry of entries) {
    const [, flag, variable] = entry.match(/^(\S+).*env:\s+(\w+)/s) ?? [];
    expect(variable, entry).toBeDefined();
    expect(page).toMatch(new RegExp(`\\| \`${flag}\\b.*\`${variable}\``));
  }
});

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
  [REDIS, "--redis-url needs --database-url"],
  [["--process-address", "one.test"], "--process-address needs --redis-url"],
  [[...DATABASE, ...REDIS, "--public-url", "https://example.com"], "needs --process-address"],
  [[...DATABASE, ...REDIS, "--process-address", "/p/1"], "needs --public-url"],
  [[...DATABASE, ...REDIS, "--process-address", "one.test/?p=1"], "--process-address must be a path"],
])("the wrong call %j gets one line, and exits 2", async (args, cause) => {
  expectOneLine(await call([...LOCAL, ...args]), 2, cause);
});

test("a bad variable is named", async () => {
  expectOneLine(await call(LOCAL, { env: { GOING_ONCE_TRUST_PROXY: "yes" } }), 2, "GOING_ONCE_TRUST_PROXY");
});

test("a folder that cannot be written gets one line, and exits 2", async () => {
  // No folder can be made inside a file, even by root.
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expectOneLine(
    await call([...LOCAL, "--data", join(file, "data")]),
    2,
    `${join(file, "data")} cannot be written`,
  );
});

test("a busy port gets one line, and exits 1", async () => {
  const { port, release } = await holdPort();
  onTestFinished(release);
  expectOneLine(await call(["--host", "127.0.0.1", "--port", port]), 1, `Port ${port} is in use`);
});

test("a database that is not there gets one line, and exits 1", async () => {
  const place = `localhost:${await freePort()}/games`;
  const ran = await call([...LOCAL, "--database-url", `postgres://ann:sesame@${place}?password=sesame`]);
  expectOneLine(ran, 1, `PostgreSQL at ${place} cannot be reached (connect ECONNREFUSED`);
});
