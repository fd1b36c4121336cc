import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { hostOn } from "../testing/autoplayers/autoplayer.ts";
import { eventually } from "../testing/eventually.ts";
import { serve } from "../testing/servers/command.ts";

test.each(["SIGTERM", "SIGINT"])(
  "the log tells of a run until %s, in JSON with no secret",
  async (signal) => {
    const running = await serve({ logLevel: "debug" });
    const host = await hostOn(running.url, { name: "Annabel" });
    const { code, token } = host;
    expect(await host.send({ type: "chat", text: "between us" })).toBe("ok");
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

test("/healthz answers, and /metrics is off until it is asked for", async () => {
  const { url } = await serve();
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ status: "ok" });
  expect((await fetch(`${url}metrics`)).status).toBe(404);
});

test("/metrics counts rooms, connections, inputs and refusals for Prometheus", async () => {
  const running = await serve({}, { env: { GOING_ONCE_METRICS: "on" } });
  async function scrape() {
    const reply = await fetch(`${running.url}metrics`);
    expect(reply.headers.get("content-type")).toContain("version=0.0.4");
    const samples = [...(await reply.text()).matchAll(/^(?:going_once_)?(\w+) (\S+)$/gm)];
    return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
  }
  expect(await scrape()).toMatchObject({ rooms: 0, connections: 0, inputs_total: 0 });
  const host = await hostOn(running.url);
  expect(await host.send({ type: "chat", text: "hello" })).toBe("ok");
  const before = await scrape();
  expect(await host.send({ type: "chat", text: "one more" })).toBe("ok");
  expect(await host.send({ type: "start", match: 1 })).not.toBe("ok");
  const inputs = before.inputs_total + 1;
  expect(await scrape()).toMatchObject({ rooms: 1, connections: 1, inputs_total: inputs, refusals_total: 1 });
  expect(before.process_resident_memory_bytes).toBeGreaterThan(0);
  host.session.close();
  await eventually(scrape).toMatchObject({ connections: 0, inputs_total: inputs + 1 });
});
