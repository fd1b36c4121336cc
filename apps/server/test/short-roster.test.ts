import { Session } from "@going-once/client";
import { times } from "@going-once/rules";
import { SPECTATORS_LISTED } from "@going-once/rules/room";
import { expect, onTestFinished, test } from "vitest";
import { startTestServer, until } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call, socketUrl, Wire } from "./testing/wire.ts";

/** Ann and Bo will play, and as many watch as are listed. */
async function openCrowd() {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  const bo = await server.join(ann.code, "Bo");
  const { code } = ann;
  const joinAs = async (name) => unwrap(await server.api.join(code, { name, wish: "watch" })).token;
  for (const name of times(SPECTATORS_LISTED, (n) => `Early ${n}`)) await joinAs(name);

  async function page(name) {
    const session = new Session({ api: server.api, code, token: await joinAs(name), roster: "short" });
    onTestFinished(() => session.close());
    session.open();
    const { you: id } = await until(session, ({ seen }) => seen);
    async function roster() {
      await server.settle();
      await session.ask({ type: "word", word: "" });
      return session.snapshot.seen.roster;
    }
    return { session, id, roster };
  }

  async function wire(name, roster) {
    const body = { token: await joinAs(name), roster };
    const { json } = await call(server.url, "POST", `api/rooms/${code}/connections`, { body });
    const joined = new Wire(socketUrl(server.url, json.reservation));
    await joined.until(() => joined.view);
    await server.settle();
    await joined.flush();
    return joined;
  }
  return { server, ann, bo, joinAs, page, wire };
}

test("a spectator in a crowd is sent nothing as it grows, and a released client is sent everybody", async () => {
  const { wire } = await openCrowd();
  const [short, released] = [await wire("Eve", "short"), await wire("Fay")];
  const before = [...short.frames];
  const late = [await wire("Gus", "short"), await wire("Hal", "short")];
  await Promise.all([short.flush(), released.flush()]);
  const bytes = ({ frames }) => Buffer.concat(frames).length;
  expect([short.frames.length - before.length, bytes(late[1])]).toEqual([1, bytes(late[0])]);
  expect(Object.keys(released.roster().people)).toHaveLength(2 + SPECTATORS_LISTED + 4);
});

test("a short roster follows the players and its own spectator", async () => {
  const { ann, bo, joinAs, page } = await openCrowd();
  await joinAs("Unlisted");
  const eve = await page("Eve");
  await bo.send({ type: "rename", person: bo.id, name: "Bob" });
  await ann.send({ type: "add-bot", level: "easy" });
  await ann.send({ type: "rename", person: eve.id, name: "Eva" });
  await ann.send({ type: "host", person: bo.id });
  const { host, people } = ann.seen.roster;
  expect(host).toBe(bo.id);
  expect(await eve.roster()).toEqual({
    host,
    people: people.filter(({ name }) => name !== "Unlisted"),
    isShort: true,
  });
});

test.each([
  ["asks for it", (_, eve) => eve.session.listEverybody()],
  ["chooses to play", (_, eve) => eve.session.send({ type: "wish", person: eve.id, wish: "play" })],
  ["is made the host", ({ ann }, eve) => ann.send({ type: "host", person: eve.id })],
  [
    "is given a seat",
    async ({ ann, bo }, eve) => {
      await ann.send({ type: "start", match: 1 });
      await ann.send({ type: "remove", person: bo.id });
      expect((await eve.roster()).isShort).toBe(true);
      await ann.send({ type: "seat", match: 1, seat: 1, person: eve.id });
    },
  ],
])("a spectator who %s gets the whole roster, and its later changes", async (_, act) => {
  const room = await openCrowd();
  await room.joinAs("Unlisted");
  const eve = await room.page("Eve");
  await act(room, eve);
  expect(await eve.roster()).toEqual(room.ann.seen.roster);
  await room.joinAs("Later");
  expect(await eve.roster()).toEqual(room.ann.seen.roster);
});

test("having asked for everybody lasts through a restart", async () => {
  const { server, ann, joinAs, page } = await openCrowd();
  await joinAs("Unlisted");
  const eve = await page("Eve");
  await eve.session.listEverybody();
  await server.stop();
  await until(eve.session, ({ status }) => status === "offline");
  await server.start();
  await until(eve.session, ({ status }) => status === "online");
  expect((await eve.roster()).people).toHaveLength(ann.seen.roster.people.length);
});

test("a player who asks for patches hears of everybody, and gets none of Colyseus's state", async () => {
  const { server, ann, joinAs } = await openCrowd();
  const { token } = unwrap(await server.api.join(ann.code, { name: "Cy", wish: "play" }));
  const { json } = await call(server.url, "POST", `api/rooms/${ann.code}/connections`, {
    body: { token, roster: "short" },
  });
  const cy = new Wire(socketUrl(server.url, json.reservation));
  await cy.until(() => cy.view);
  await joinAs("Later");
  await server.settle();
  await cy.flush();
  const [STATE, STATE_PATCH] = [14, 15];
  expect(cy.frames.filter(([kind]) => kind === STATE || kind === STATE_PATCH)).toEqual([]);
  expect(Buffer.concat(cy.frames).includes("Later")).toBe(true);
});
