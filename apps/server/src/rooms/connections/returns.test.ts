import { ROOM_DEFAULTS } from "@going-once/rules/room";
import { expect, test } from "vitest";
import { startTestServer } from "../../../test/testing/test-server.ts";
import { RUSH } from "./returns.ts";

/** A table in mid-turn and a lobby with `others` spectators, stopped and started with nobody back yet. */
async function afterRestart(others) {
  const server = await startTestServer();
  const [ann, bo] = await server.table("hourglass", ["Ann", "Bo"]);
  const crowd = [await server.host("hourglass")];
  while (crowd.length < others)
    crowd.push(await server.join(crowd[0].code, `Guest ${crowd.length}`, "watch"));
  const { time } = ann.seen.room.match.clock;
  await server.stop();
  for (const { session } of [ann, bo, ...crowd]) session.close();
  await server.start();
  async function back({ code, token }) {
    const person = await server.connect(code, token);
    return Object.assign(person, {
      sees: ({ id }) => person.seen.roster.people.find((one) => one.id === id),
    });
  }
  return { server, ann, bo, crowd, time, back };
}

test("a table that comes back at once costs one commit, and nobody is ever shown offline", async () => {
  const { server, ann, bo, back } = await afterRestart(1);
  const { length } = await server.store.readLog(ann.code, 0);
  const first = await back(ann);
  expect(first.sees(bo)).toMatchObject({ online: true });
  await back(bo);
  await server.advance(ROOM_DEFAULTS.resumeGrace - 1);
  const added = await server.store.readLog(ann.code, length);
  expect(added.map(({ body }) => JSON.parse(body).type)).toEqual(["resume"]);
});

test("on a quiet server, somebody who does not come back holds nobody up", async () => {
  const { server, ann, bo, back } = await afterRestart(1);
  const first = await back(ann);
  await server.advance(ROOM_DEFAULTS.resumeGrace);
  expect(first.sees(bo)).toMatchObject({ online: false, away: false });
  expect(first.seen.room.match.clock.since).toBe(server.clock.now());
  await server.advance(ROOM_DEFAULTS.awayAfter);
  expect(first.sees(bo).away).toBe(true);
});

test("a newcomer who wakes the room sees who is really there", async () => {
  const { server, ann } = await afterRestart(1);
  // The first request can go down a kept connection that is dead.
  await expect.poll(() => server.api.room(ann.code)).toMatchObject({ ok: true });
  const cy = await server.join(ann.code, "Cy");
  expect(cy.seen.roster.people.map(({ online }) => online)).toEqual([false, false, true]);
});

test.for([
  ["comes back last", true],
  ["never comes back", false],
])("while others pour back, a table waits for one who %s", async ([, comes]) => {
  const { server, ann, bo, crowd, time, back } = await afterRestart(RUSH + 8);
  const first = await back(ann);
  await server.advance(3000);
  for (const person of crowd) await back(person);
  await server.advance(3000);
  expect(first.seen.room.match.clock).toEqual({ time, since: null });
  expect(first.sees(bo)).toMatchObject({ online: true, away: false });

  if (comes) await back(bo);
  else await server.advance(1000);
  expect(first.sees(bo)).toMatchObject({ online: comes, away: false });
  expect(first.seen.room.match.clock).toEqual({
    time,
    since: server.clock.now() + ROOM_DEFAULTS.resumeGrace,
  });
});
