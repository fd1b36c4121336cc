import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import manifest from "../../package.json" with { type: "json" };
import { call, serve } from "../testing/servers/command.ts";
import { freePort } from "../testing/servers/ports.ts";

test("--version prints the package's version", async () => {
  expect(await call(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" });
});

test("--help gives every flag a variable and shows no value of one, and the hosting page lists them all", async () => {
  const env = { GOING_ONCE_DATABASE_URL: "postgres://ann:sesame@127.0.0.1/games" };
  const { code, stdout, stderr } = await call(["--help"], { env });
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

test("variables set what flags do, a flag wins over its variable, and an empty one is not set", async () => {
  const [port, data] = [await freePort(), scratchFolder()];
  const env = {
    PORT: String(port),
    GOING_ONCE_HOST: "127.0.0.1",
    GOING_ONCE_DATA: data,
    GOING_ONCE_PUBLIC_URL: "https://example.com/games/",
    GOING_ONCE_LIMIT: "name-characters=3",
    GOING_ONCE_METRICS: "off",
    GOING_ONCE_LOG_LEVEL: "silent",
    GOING_ONCE_TRUST_PROXY: "",
    GOING_ONCE_DATABASE_URL: "",
  };
  const running = await serve({ host: null, port: null, metrics: true }, { env });
  expect(running.url).toBe(`http://127.0.0.1:${port}/`);
  await running.prints(/For everyone: +https:\/\/example.com\/games\/\n/);
  expect(readdirSync(data)).toContain("going-once.db");
  expect((await running.api.openRoom({ game: "hourglass", name: "Annabel" })).code).toBe("name-too-long");
  expect((await fetch(`${running.url}metrics`)).status).toBe(200);
  expect(await running.stop("SIGTERM")).toBe(0);
  expect(running.stderr).toBe("");
});

test("--limit adds to its variable, and a variable that is not used is named in the log", async () => {
  const env = {
    GOING_ONCE_LIMIT: "name-characters=3,new-rooms-per-minute=1",
    GOING_ONCE_TRUST_PROXIES: "1",
    GOING_ONCE_SERVICE_HOST: "127.0.0.1",
  };
  const running = await serve({ limit: { newRoomsPerMinute: 9 } }, { env });
  const open = async (name) => (await running.api.openRoom({ game: "hourglass", name })).code;
  expect([await open("Ann"), await open("Annabel")]).toEqual([undefined, "name-too-long"]);
  expect(running.log().flatMap(({ variable }) => variable ?? [])).toEqual(["GOING_ONCE_TRUST_PROXIES"]);
});
