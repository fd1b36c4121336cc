import { readFileSync } from "node:fs";
import { get } from "node:https";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { scratchFolder } from "../../apps/server/test/testing/scratch-folder.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { reserve, socketUrl, Wire } from "../../apps/server/test/testing/wire.ts";
import { eventually } from "../testing/eventually.ts";
import { serve } from "../testing/servers/command.ts";
import { freePort } from "../testing/servers/ports.ts";
import { makeCertificate } from "./testing/certificate.ts";
import { startNginx } from "./testing/nginx.ts";

test("the HTTPS lines redirect from port 80, and serve a page and a room's socket", async () => {
  const [front, plainPort, certificate] = [
    await freePort(),
    await freePort(),
    makeCertificate(scratchFolder()),
  ];
  const site = `https://localhost:${front}/`;
  const server = await serve({ publicUrl: site, trustProxy: 1 });
  const { port } = new URL(server.url);
  const logs = await startNginx(front, [port, port], { https: { ...certificate, plainPort } });
  const { code, token } = unwrap(await server.api.openRoom({ game: "hourglass", name: "Ann" }));
  const ca = readFileSync(certificate.cert);

  const { status, headers } = await fetch(`http://localhost:${plainPort}/r/${code}?a=b`, {
    redirect: "manual",
  });
  expect([status, headers.get("location")]).toEqual([301, `https://localhost/r/${code}?a=b`]);
  const page = await new Promise((done, fail) => get(`${site}r/${code}`, { ca }, done).on("error", fail));
  expect([page.statusCode, await text(page)]).toEqual([200, expect.stringContaining("<script")]);

  const origin = new URL(site).origin;
  const ann = new Wire(socketUrl(site, await reserve(server.url, code, token)), { ca, origin });
  await ann.until(() => ann.view);
  expect(await ann.command({ type: "chat", text: "over TLS" })).toBe("ok");
  expect(logs()).not.toContain(code);
});

test("with every process down, nginx logs the failures and no address", async () => {
  const [front, down] = [await freePort(), await freePort()];
  const logs = await startNginx(front, [down, down]);
  const paths = ["r/SECRET", "api/rooms/SECRET", "api/games/SECRET/analysis", "p/1/a/b?sessionId=SECRET"];
  for (const path of paths) {
    const headers = { referer: "http://127.0.0.1/r/SECRET" };
    expect((await fetch(`http://127.0.0.1:${front}/${path}`, { headers })).status).toBe(502);
  }
  await eventually(() => logs().match(/ 502 /g)?.length).toBeGreaterThanOrEqual(paths.length);
  expect(logs()).not.toContain("SECRET");
  expect(logs()).toContain(`upstream: 127.0.0.1:${down}`);
});
