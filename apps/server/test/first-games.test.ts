import { expect, test } from "vitest";
import { openSolo } from "./testing/solo.ts";
import { startTestServer, until } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

async function restart(server, people) {
  await server.stop();
  await Promise.all(people.map(({ session }) => until(session, ({ status }) => status === "offline")));
  await server.advance(600_000);
  await server.start();
  await Promise.all(people.map(({ session }) => until(session, ({ status }) => status === "online")));
}

test("a briefing outlasts a restart, and a client that knows nothing of it cannot block the game", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  const bo = await server.connect(ann.code, unwrap(await server.api.join(ann.code, { name: "Bo" })).token);
  await ann.send({ type: "first-time", games: ["hourglass"] });
  await ann.send({ type: "start", match: 1 });
  await server.advance(10_000);
  await ann.send({ type: "ready", match: 1 });

  await restart(server, [ann, bo]);
  await server.advance(40_000);
  expect(bo.seen.room.match.briefing).toMatchObject({ ready: [ann.id], awaited: [bo.id] });
  await server.advance(16_000);
  expect(bo.seen.room.match).toMatchObject({ briefing: null, clock: { time: 0, since: expect.any(Number) } });
});

test("a solo game has no briefing, though its player is a first-timer", async () => {
  const ann = await openSolo(await startTestServer(), { game: "hourglass", solo: "play" });
  expect(await ann.send({ type: "first-time", games: ["hourglass"] })).toBe("ok");
  expect(ann.seen.room.match.briefing).toBeNull();
});

test("bots make no move while the clock is held, and play on after it", async () => {
  const server = await startTestServer();
  const ann = await openSolo(server, { game: "hourglass", solo: "watch" });
  expect(await ann.send({ type: "hold", match: 1, held: true })).toBe("ok");
  const { table } = ann.seen;
  await server.advance(60_000);
  expect(ann.seen.table).toEqual(table);
  await ann.send({ type: "hold", match: 1, held: false });
  await server.advance(20_000);
  expect(ann.seen.table.stacks).not.toEqual(table.stacks);
});

test("a hold does not outlast a restart", async () => {
  const server = await startTestServer();
  const ann = await openSolo(server, { game: "letter-auction", solo: "play" });
  await ann.send({ type: "hold", match: 1, held: true });
  await restart(server, [ann]);
  await server.advance(60_000);
  expect(ann.seen.room.match.held).toBe(false);
  expect(ann.seen.table.sales).not.toEqual([]);
});
