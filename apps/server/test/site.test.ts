import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { errorSchema } from "@going-once/protocol";
import { afterAll, describe, expect, test } from "vitest";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call, handshake, reserve, socketUrl, verdict, Wire } from "./testing/wire.ts";

const SCRIPT = "console.log('going once');\n".repeat(100);
const folder = mkdtempSync(join(tmpdir(), "going-once-"));
const web = join(folder, "web");
mkdirSync(join(web, "assets"), { recursive: true });
for (const [name, content] of Object.entries({
  "private.txt": "not for the public",
  "web/index.html": "<html><head></head></html>",
  "web/favicon.svg": "<svg />",
  "web/assets/app-1234.js": SCRIPT,
  "web/assets/app-1234.js.gz": gzipSync(SCRIPT),
  "web/assets/app-1234.js.br": brotliCompressSync(SCRIPT),
}))
  writeFileSync(join(folder, name), content);
afterAll(() => rmSync(folder, { recursive: true }));

const NEW_ROOM = { game: "hourglass", name: "Ann" };

async function openSite(options = {}) {
  const server = await startTestServer({ web, ...options });
  const get = (path, headers = {}) => call(server.url, "GET", path, { headers });
  const open = (headers) => call(server.url, "POST", "api/rooms", { body: NEW_ROOM, headers }).then(verdict);
  return { server, get, open, ...unwrap(await server.api.openRoom(NEW_ROOM)) };
}

describe("the fixed routes", () => {
  test("serve the page, open a room and tell its public facts", async () => {
    const { server, get } = await openSite();
    const { status, json } = await call(server.url, "POST", "api/rooms", { body: NEW_ROOM });
    expect([status, Object.keys(json)]).toEqual([201, ["code", "token"]]);
    const { code } = json;
    const facts = {
      code,
      game: "hourglass",
      phase: "lobby",
      host: "Ann",
      players: 1,
      spectators: 0,
      locked: false,
      language: "en",
      hasTeams: false,
      hidesCode: false,
      picksNames: false,
    };
    for (const typed of [code, code.toLowerCase()])
      expect((await get(`api/rooms/${typed}`)).json).toEqual(facts);
    for (const path of ["", `r/${code}`, `r/${code}/tv`, "g/some-game"]) {
      const page = await get(path);
      expect(page.headers).toMatchObject({
        "content-type": expect.stringContaining("text/html"),
        "cache-control": "no-cache",
      });
      expect([page.status, page.text]).toEqual([200, expect.stringContaining('<base href="/" />')]);
    }
    expect((await get("healthz")).json).toEqual({ status: "ok" });
  });

  test.each([true, false])("serve metrics only when switched on (%s)", async (metrics) => {
    const { get } = await openSite({ metrics });
    expect(verdict(await get("metrics"))).toBe(metrics ? "200" : "404 not-found");
  });

  test("give every error as JSON with a code and a message", async () => {
    const { server, code } = await openSite();
    for (const [method, path, body, expected, cause] of [
      ["GET", "api/rooms/BBBBBB", undefined, "404 no-such-room", /no room/],
      ["GET", "api/rooms/%E0%A4%A", undefined, "404 no-such-room", /no room/],
      ["GET", "api/games/nothing", undefined, "404 no-such-game", /no game/],
      ["GET", "api/rooms", undefined, "404 not-found", /nothing/],
      ["PATCH", `api/rooms/${code}`, undefined, "404 not-found", /nothing/],
      ["DELETE", `api/rooms/${code}`, undefined, "401 unknown-token", /place in this room/],
      ["POST", "", "{}", "404 not-found", /nothing/],
      ["POST", "api/rooms", "", "400 malformed", /not JSON/],
      ["POST", "api/rooms", { game: "chess", name: "Ann" }, "400 malformed", /game: .*hourglass/],
      ["POST", "api/rooms", { game: "hourglass" }, "400 malformed", /name: .*string/],
      ["POST", "api/rooms", { game: "hourglass", name: " " }, "400 name-blank", /name/],
      ["POST", `api/rooms/${code}/people`, { name: "ANN" }, "409 name-taken", /name/],
      ["POST", `api/rooms/${code}/people`, { name: 7 }, "400 malformed", /name: .*string/],
      ["PUT", `api/rooms/${code}/word-list?mode=swap`, "ox", "400 malformed", /mode: .*replace/],
    ]) {
      const reply = await call(server.url, method, path, { body });
      expect(verdict(reply), `${method} ${path}`).toBe(expected);
      expect(errorSchema.parse(reply.json).error.message).toMatch(cause);
    }
  });
});

test("every reply has a strict Content-Security-Policy, and none invites another site", async () => {
  const { server, get, code } = await openSite();
  const own = "script-src style-src img-src font-src manifest-src base-uri form-action".split(" ");
  for (const path of ["", "assets/app-1234.js", `api/rooms/${code}`, "api/games/x", "nothing"]) {
    const { headers } = await get(path, { origin: "https://elsewhere.example" });
    expect(headers["content-security-policy"].split("; ")).toEqual([
      "default-src 'none'",
      ...own.map((directive) => `${directive} 'self'`),
      `connect-src 'self' ws://${new URL(server.url).host}`,
      "frame-ancestors 'none'",
    ]);
    expect(headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "same-origin",
    });
    expect(Object.keys(headers).join()).not.toMatch(/access-control|set-cookie|x-powered-by/);
  }
  expect((await get(`api/rooms/${code}`)).headers["cache-control"]).toBe("no-store");
});

test("a forged Host header gets nothing into the page or its policy", async () => {
  const { get } = await openSite({ trustProxy: 1 });
  expect(verdict(await get("", { host: "a b" }))).toBe("400 malformed");
  for (const host of ['a"onload="x', "a;script-src", "a,b'unsafe-inline'", "$&<b>"]) {
    const { headers, text } = await get("", { "x-forwarded-host": host });
    expect(text).not.toMatch(/"onload|<b>|__ORIGIN__/);
    expect(headers["content-security-policy"]).not.toMatch(/;script-src|unsafe/);
  }
});

test.each([
  [{}, (own) => [own], ["https://games.example"]],
  [
    { publicUrl: "https://games.example/play/" },
    (own) => [own, "https://games.example"],
    ["https://games.example:444"],
  ],
])("with %j, HTTP and sockets take our own origin or none", async (options, ours, others) => {
  const { server, open, code, token } = await openSite(options);
  const own = new URL(server.url).origin;
  const answers = async (origin) => [
    await open(origin === undefined ? {} : { origin }),
    await handshake(socketUrl(server.url, await reserve(server.url, code, token)), { origin }),
  ];
  for (const origin of [undefined, ...ours(own)]) expect(await answers(origin)).toEqual(["201", 101]);
  for (const origin of [
    "null",
    "http://127.0.0.1:1",
    "https://games.example.evil.example",
    `${own}@evil.example`,
    ...others,
  ])
    expect(await answers(origin), origin).toEqual(["403 bad-origin", 403]);
});

describe("forwarded headers", () => {
  const limits = { newRoomsPerMinute: 1 };

  test("are ignored unless a proxy is trusted", async () => {
    const { open, get } = await openSite({ limits });
    for (const header of ["x-forwarded-for", "x-real-ip", "forwarded"])
      expect(await open({ [header]: "203.0.113.7" })).toBe("429 too-fast");
    const forged = { "x-forwarded-host": "evil.example", "x-forwarded-proto": "https" };
    expect(await open({ ...forged, origin: "https://evil.example" })).toBe("403 bad-origin");
    expect((await get("", forged)).text).not.toContain("evil.example");
  });

  test.each([
    [1, ""],
    [2, ", 198.51.100.1"],
  ])("are believed only as far as %i proxies wrote them", async (trustProxy, inner) => {
    const { open } = await openSite({ limits, trustProxy });
    const from = (chain) => open({ "x-forwarded-for": chain + inner });
    expect([await from("203.0.113.7"), await from("203.0.113.8")]).toEqual(["201", "201"]);
    for (const chain of ["203.0.113.9, 203.0.113.7", "::ffff:203.0.113.7", "203.0.113.7:50123"])
      expect(await from(chain), chain).toBe("429 too-fast");
    expect([await from("203.0.113.20:50123"), await from("[2001:db8:2::1]:50123")]).toEqual(["201", "201"]);
    // One home has a whole IPv6 /64.
    const sixes = [await from("2001:db8::1"), await from("2001:db8::2"), await from("2001:db8:1::1")];
    expect(sixes).toEqual(["201", "429 too-fast", "201"]);
  });

  test("name the site behind a trusted proxy", async () => {
    const { open, get } = await openSite({ trustProxy: 1 });
    const proxied = { "x-forwarded-host": "games.example", "x-forwarded-proto": "https" };
    expect(await open({ ...proxied, origin: "https://games.example" })).toBe("201");
    const { text, headers } = await get("", proxied);
    expect(text).toContain("https://games.example/preview.png");
    expect(headers["content-security-policy"]).toContain("wss://games.example;");
  });
});

test.each([
  ["takes it off", ""],
  ["leaves it on", "fun/auction/"],
])("under a sub-path, pages, files, routes and sockets work when the proxy %s", async (_, prefix) => {
  const { server, get, code, token } = await openSite({ publicUrl: "https://games.example/fun/auction" });
  for (const path of [prefix.slice(0, -1), prefix, `${prefix}r/${code}/tv`]) {
    const { text } = await get(path);
    expect(text).toContain('<base href="/fun/auction/" />');
    expect(text).toContain("https://games.example/fun/auction/preview.png");
  }
  expect((await get(`${prefix}assets/app-1234.js`)).text).toBe(SCRIPT);
  expect(verdict(await get("fun/auctioneer"))).toBe("404 not-found");
  const ann = await server.connect(code, token, new server.api.constructor(server.url + prefix));
  expect(await ann.send({ type: "chat", text: "hello" })).toBe("ok");
  expect(ann.session.snapshot.site).toBe("https://games.example/fun/auction/");
  const wire = await Wire.join(server.url + prefix, code, token);
  expect(wire.view.room.phase).toBe("lobby");
});

describe("a static file", () => {
  test("is sent compressed to those who can read it, and an asset is cached for good", async () => {
    const { get } = await openSite();
    const unpack = { br: brotliDecompressSync, gzip: gunzipSync, undefined: (bytes) => bytes };
    for (const [accepted, sent] of [
      ["gzip, deflate, br", "br"],
      ["gzip, deflate", "gzip"],
      ["identity", undefined],
    ]) {
      const { headers, bytes } = await get("assets/app-1234.js", { "accept-encoding": accepted });
      expect(headers["content-encoding"]).toBe(sent);
      expect(String(unpack[sent](bytes))).toBe(SCRIPT);
      expect(headers).toMatchObject({
        "content-type": expect.stringContaining("javascript"),
        vary: "Accept-Encoding",
        "cache-control": "public, max-age=31536000, immutable",
      });
    }
    expect((await get("favicon.svg")).headers["cache-control"]).toBe("public, max-age=3600");
  });

  test("that is missing is a 404 that nobody caches, not the page", async () => {
    const { get } = await openSite();
    for (const path of ["assets/app-0000.js", "assets/", "r/BCDFGH/assets/app-1234.js"]) {
      const reply = await get(path);
      expect([verdict(reply), reply.headers["cache-control"]]).toEqual(["404 not-found", "no-store"]);
    }
  });

  test("is sent whole, whatever range is asked for", async () => {
    const { get } = await openSite();
    for (const range of ["bytes=999999-", "bytes=9-1", "bytes=100-2750", "pages"])
      expect(await get("assets/app-1234.js", { range })).toMatchObject({ status: 200, text: SCRIPT });
  });

  test("cannot be fetched from outside the client's folder", async () => {
    const { get } = await openSite();
    const ups = [
      "../",
      "..%2f",
      "%2e%2e/",
      "%2e%2e%2f",
      "%252e%252e%252f",
      "..\\",
      "..%5c",
      ".%00./",
      "%c0%ae%c0%ae/",
    ];
    for (const path of [...ups.flatMap((up) => [up, `assets/${up}${up}`]), `${folder}/`])
      expect(verdict(await get(`${path}private.txt`)), path).toMatch(/^(404 not-found|400 malformed)$/);
  });
});
