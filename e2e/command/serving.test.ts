import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { request } from "node:http";
import { Api } from "@going-once/client";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { freePort, scratchFolder, serve } from "../support/command.ts";
import { eventually, Player, unwrap } from "../support/players.ts";

const LOCAL = ["--host", "127.0.0.1", "--port", 0];

async function hostOn({ url }) {
  const { code, token } = unwrap(await new Api(url).openRoom({ game: "hourglass", name: "Annabel" }));
  const host = new Player({ url, code, token });
  onTestFinished(() => host.session.close());
  expect(await host.send({ type: "chat", text: "between us" })).toBe("ok");
  return host;
}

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
  const running = await serve(["--metrics"], { env });
  expect(running.url).toBe(`http://127.0.0.1:${port}/`);
  await running.prints(/For everyone: +https:\/\/example.com\/games\/\n/);
  expect(readdirSync(data)).toContain("going-once.db");
  expect((await new Api(running.url).openRoom({ game: "hourglass", name: "Annabel" })).ok).toBe(false);
  expect((await fetch(`${running.url}metrics`)).status).toBe(200);
  expect(await running.stop("SIGTERM")).toBe(0);
  expect(running.stderr).toBe("");
});

test.each(["SIGTERM", "SIGINT"])(
  "the log tells of a run until %s, in JSON with no secret",
  async (signal) => {
    const running = await serve([...LOCAL, "--log-level", "debug"]);
    const { code, token } = await hostOn(running);
    expect(await running.stop(signal)).toBe(0);
    expect(running.log().filter(({ level }) => level > 20)).toMatchObject([
      { msg: "started", version: manifest.version, url: running.url },
      { msg: "room loaded", room: code, epoch: 1 },
      { msg: "stopping", signal },
      { msg: "room unloaded", room: code },
      { msg: "stopped" },
    ]);
    for (const secret of [
      token,
      createHash("sha256").update(token).digest("base64url"),
      "Annabel",
      "between us",
    ])
      expect(running.stdout + running.stderr).not.toContain(secret);
  },
);

test("a request that is under way when the server is told to stop is answered", async () => {
  const running = await serve(LOCAL);
  const post = request(`${running.url}api/rooms`, { method: "POST", headers: { expect: "100-continue" } });
  await once(post, "continue");
  running.signal("SIGTERM");
  await running.prints(/"stopping"/);
  const [reply] = await once(post.end(JSON.stringify({ game: "hourglass", name: "Ann" })), "response");
  expect(reply.resume().statusCode).toBe(201);
  expect(await running.exited).toBe(0);
});

test("/healthz answers, and /metrics is off until it is asked for", async () => {
  const { url } = await serve(LOCAL);
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: "ok" });
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test("/metrics counts rooms, connections, inputs and refusals for Prometheus", async () => {
  const running = await serve(LOCAL, { env: { GOING_ONCE_METRICS: "on" } });
  async function scrape() {
    const reply = await fetch(`${running.url}metrics`);
    expect(reply.headers.get("content-type")).toContain("version=0.0.4");
    const samples = [...(await reply.text()).matchAll(/^(?:going_once_)?(\w+) (\S+)$/gm)];
    return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
  }
  expect(await scrape()).toMatchObject({ rooms: 0, connections: 0, inputs_total: 0 });
  const host = await hostOn(running);
  const before = await scrape();
  expect(await host.send({ type: "chat", text: "one more" })).toBe("ok");
  expect(await host.send({ type: "start", match: 1 })).not.toBe("ok");
  const inputs = before.inputs_total + 1;
  expect(await scrape()).toMatchObject({ rooms: 1, connections: 1, inputs_total: inputs, refusals_total: 1 });
  expect(before.process_resident_memory_bytes).toBeGreaterThan(0);
  host.session.close();
  await eventually(scrape).toMatchObject({ connections: 0, inputs_total: inputs + 1 });
});
