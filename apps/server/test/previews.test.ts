import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "./testing/scratch-folder.ts";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call, verdict } from "./testing/wire.ts";

const SITE = "https://games.example/fun/";
const PLAIN = "Going Once: your seat is waiting";
const RELEASED = new URL(
  "../../../e2e/stored-data/fixtures/format-1/games/letter-auction.json",
  import.meta.url,
);

async function openSite(options = {}) {
  const web = scratchFolder();
  writeFileSync(join(web, "index.html"), "<html><head></head></html>");
  const es = { "preview.room": "{host} te invita a {game}", "hourglass.name": "Reloj de arena" };
  writeFileSync(join(web, "messages.json"), JSON.stringify({ es }));
  const server = await startTestServer({ web, publicUrl: SITE, ...options });
  async function tagsOf(path) {
    const { status, text } = await call(server.url, "GET", path);
    expect(status).toBe(200);
    const tags = text.matchAll(/<meta \w+="((?:og|twitter):[^"]+)" content="([^"]*)" \/>/g);
    return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
  }
  const open = async (room) =>
    unwrap(await server.api.openRoom({ game: "hourglass", name: "Ann", ...room })).code;
  return { server, tagsOf, open, titleOf: async (path) => (await tagsOf(path))["og:title"] };
}

/** A store with one finished game, whose id is "done". */
const withGame = (record) => (store) =>
  Object.assign(store, { readGame: async (id) => (id === "done" ? JSON.stringify(record) : null) });

test("a room's link names its host and game in its language, and neither loads it nor takes a seat", async () => {
  const { server, tagsOf, open } = await openSite();
  const code = await open({ language: "es" });
  const stored = () => Promise.all([server.store.findRoom(code), server.store.readLog(code, 0)]);
  const before = await stored();
  expect(await tagsOf(`r/${code}`)).toMatchObject({
    "og:title": "Ann te invita a Reloj de arena",
    "og:url": `${SITE}r/${code}`,
    "og:image": `${SITE}previews/room-hourglass.jpg`,
    "twitter:card": "summary_large_image",
    "twitter:title": "Ann te invita a Reloj de arena",
    "twitter:image": `${SITE}previews/room-hourglass.jpg`,
  });
  expect(await stored()).toEqual(before);
});

test("a name stays text", async () => {
  const { titleOf, open } = await openSite();
  const code = await open({ name: `"><b>$& {game}` });
  expect(await titleOf(`r/${code}`)).toBe("&quot;&gt;&lt;b&gt;$&amp; {game} invites you to Hourglass");
});

test("a preview follows the room within seconds", async () => {
  const { server, titleOf } = await openSite();
  const ann = await server.host("hourglass");
  expect(await titleOf(`r/${ann.code}`)).toBe("Ann invites you to Hourglass");
  await ann.send({ type: "rename", person: ann.id, name: "Annie" });
  await server.advance(6000);
  expect(await titleOf(`r/${ann.code}`)).toBe("Annie invites you to Hourglass");
});

test("pages and the API share one allowance of wrong codes, past which a right code looks like a wrong one", async () => {
  const { server, tagsOf, titleOf, open } = await openSite({ limits: { wrongCodesPerMinute: 2 } });
  const code = await open();
  expect(await titleOf(`r/${code}`)).toContain("Ann");
  const wrong = await tagsOf("r/BBBBBB");
  expect(verdict(await call(server.url, "GET", "api/rooms/CCCCCC"))).toBe("404 no-such-room");
  expect(await tagsOf(`r/${code}`)).toEqual({ ...wrong, "og:url": `${SITE}r/${code}` });
  expect(verdict(await call(server.url, "GET", `api/rooms/${code}`))).toBe("429 too-fast");
});

test("a review gives the scores, and a challenge one seat's, with nothing of the deal", async () => {
  const players = [
    { name: "Ann", bot: null },
    { name: "Radar", bot: "hard" },
    { name: "Ben", bot: null },
  ];
  const record = { ...JSON.parse(readFileSync(RELEASED, "utf8")), players, scores: [7, 30, 12] };
  const { tagsOf, titleOf } = await openSite({ wrapStore: withGame(record) });
  const [review, challenge] = [await tagsOf("g/done"), await tagsOf("d/done?seat=0")];
  expect([review["og:title"], review["og:image"]]).toEqual([
    "Letter Auction: Radar 30 · Ben 12 · Ann 7",
    `${SITE}previews/review-letter-auction.jpg`,
  ]);
  expect([challenge["og:title"], challenge["og:image"], challenge["og:url"]]).toEqual([
    "Ann scored 7 at Letter Auction. Can you beat that?",
    `${SITE}previews/challenge-letter-auction.jpg`,
    `${SITE}d/done?seat=0`,
  ]);
  expect(await titleOf("d/done")).toContain("Ben scored 12");
  // Tiles and words are in capitals.
  expect(Object.values({ ...review, ...challenge }).join()).not.toMatch(
    new RegExp(`[A-Z]{2}|${record.seed}`),
  );
  for (const path of ["d/done?seat=3", "d/done?seat=length", "d/gone", "g/gone", "record"])
    expect(await titleOf(path), path).toBe(PLAIN);
});

test.each([
  ["fails", () => Promise.reject(new Error("down"))],
  ["hangs", () => new Promise(() => {})],
  ["holds a damaged game", async () => "{"],
])("the page is served when the database %s", async (_, readGame) => {
  const { titleOf } = await openSite({ wrapStore: (store) => Object.assign(store, { readGame }) });
  expect(await titleOf("g/done")).toBe(PLAIN);
});
