import { makeRecordFile, replay } from "@going-once/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { restoreRoom } from "../src/rooms/log/restore.ts";
import { runTask } from "../src/workers/tasks.ts";
import { fakeClock } from "./testing/fake-clock.ts";
import { DAILY, openSolo, playAuction, recordOf } from "./testing/solo.ts";
import { startTestServer } from "./testing/test-server.ts";

const at = (time: string) => ({ clock: fakeClock(Date.parse(time)) });

async function dealOf(server, choices) {
  const { record, states } = await recordOf(server, await openSolo(server, { ...DAILY, ...choices }));
  return { seed: record.seed, dealt: states[0], bots: record.people.map(({ bot }) => bot) };
}

test("servers in any time zone deal a day alike, on both sides of a change of daylight saving", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const deals = [];
  // Europe's clocks went forward at 01:00 UTC on 29 March 2026, and New Zealand's went back on 5 April.
  for (const [zone, time, hour] of [
    ["Europe/Paris", "2026-03-29T00:30Z", 1],
    ["Europe/Paris", "2026-03-29T01:30Z", 3],
    ["Pacific/Pago_Pago", "2026-03-28T10:00Z", 23],
    ["Pacific/Auckland", "2026-04-05T00:00Z", 12],
  ] as const) {
    vi.stubEnv("TZ", zone);
    expect(new Date(time).getHours()).toBe(hour);
    deals.push(await dealOf(await startTestServer(at(time)), {}));
  }
  expect(deals.slice(1)).toEqual([deals[0], deals[0], deals[0]]);
  // A release that deals a past day differently breaks the comparison between two servers.
  const { deck, hands } = deals[0].dealt;
  expect([deck, ...hands[0].commissions.map(({ word }) => word)].join(" ")).toMatchInlineSnapshot(
    `"AJWNIPATROABAYSREOINIANHZLF BEAN THORN PLANET"`,
  );
});

test("each date and each language has a deal of its own", async () => {
  const server = await startTestServer();
  const decks = new Set();
  for (const choices of [{}, { date: "2026-03-28" }, { language: "es" }, { language: "fr" }]) {
    const { dealt } = await dealOf(server, choices);
    expect(dealt.table.rules.language).toBe(choices.language ?? "en");
    decks.add(dealt.deck);
  }
  expect(decks.size).toBe(4);
});

test("a date opens when it begins at UTC+14, and earlier ones stay open", async () => {
  const server = await startTestServer(at("2026-03-28T09:59:59Z"));
  const open = (date: string) => server.api.openRoom({ ...DAILY, name: "Ann", date });
  expect(await open("2026-03-29")).toMatchObject({ code: "future-date", params: { date: "2026-03-29" } });
  await server.advance(1000);
  expect(await open("2026-03-29")).toMatchObject({ ok: true });
  expect(await open("2026-03-30")).toMatchObject({ code: "future-date" });
  expect(await open("2024-02-29")).toMatchObject({ ok: true });
});

test("a date that is none, and any choice that would change the game, is refused", async () => {
  const server = await startTestServer();
  const codeOf = async (choices) => (await server.api.openRoom({ ...DAILY, name: "Ann", ...choices })).code;
  for (const date of [undefined, "", "2026-02-29", "2026-13-01", "2026-3-9", "2026-03-29T00:00Z", "today"])
    expect(await codeOf({ date }), date).toBe("bad-date");
  for (const choices of [{ preset: "classic" }, { level: "easy" }, { seat: 1 }, { solo: "play" }])
    expect(await codeOf(choices), JSON.stringify(choices)).toBe("bad-choice");
  expect(await codeOf({ game: "hourglass" })).toBe("no-daily");
  expect(await codeOf({ preset: "party" })).toBeUndefined();
});

test("its table and house rules stay as they were laid, and a rematch is an ordinary game", async () => {
  const server = await startTestServer();
  const ann = await openSolo(server, DAILY);
  const ben = await server.join(ann.code, "Ben");
  const { seats, seedHash, knownDeal } = ann.seen.room.match;
  expect(knownDeal).toEqual({ date: DAILY.date });
  for (const command of [
    { type: "seat", match: 1, seat: 1, person: ben.id },
    { type: "share-seat", match: 1, seat: 0, person: ben.id },
    { type: "seat-bot", match: 1, seat: 0, level: "hard" },
    { type: "role", role: "auctioneer", to: ben.id },
    { type: "remove", person: seats[1].people[0] },
  ])
    expect(await ann.send(command), command.type).toBe("known-deal");
  expect(await ann.send({ type: "options", game: DAILY.game, changes: { tokens: 999 } })).toBe(
    "game-running",
  );

  await ann.send({ type: "end", match: 1 });
  await ann.send({ type: "start", match: 2 });
  expect(ann.seen.room.match).not.toHaveProperty("knownDeal");
  expect(ann.seen.room.match.seedHash).not.toBe(seedHash);
  expect((await recordOf(server, ann)).record).not.toHaveProperty("knownDeal");
});

test("the mark outlasts a restart, and a record cannot pass as another day's", async () => {
  const server = await startTestServer();
  const { code, token } = (await server.api.openRoom({ ...DAILY, name: "Ann" })).value;
  await server.stop();
  await server.start();
  const { record } = await recordOf(server, await server.connect(code, token));
  expect(record.knownDeal).toEqual({ date: DAILY.date });
  const relabelled = makeRecordFile({ ...record, knownDeal: { date: "2026-03-28" } });
  expect(replay(relabelled)).toMatchObject({ code: "bad-header" });
});

test("a reopened room has all its inputs, by which the bots take their turns", async () => {
  const server = await startTestServer();
  const ann = await openSolo(server, DAILY);
  await playAuction(server, ann, 0);
  await server.stop();
  ann.session.close();
  await server.start();
  const { play } = (await restoreRoom({ store: server.store, log: console }, ann.code)).value.room;
  expect(play.pages.flat().length).toBeGreaterThan(20);
  expect(play.skipped).toBe(0);
});

test("a first-timer is briefed before the clock starts", async () => {
  const ann = await openSolo(await startTestServer(), { ...DAILY, firstTime: true });
  expect(ann.seen.room.match).toMatchObject({ briefing: { awaited: [ann.id] }, clock: { since: null } });
});

test.each(["2026-01-02", "2026-01-12"])(
  "bots answer the same play in the same way, however slow the server and the person: %s",
  async (date) => {
    async function movesWith(delays: readonly number[], pause: number) {
      const clock = fakeClock();
      let asked = 0;
      const run = async (_lane, name, input) => {
        const delay = delays[asked++ % delays.length];
        if (delay > 0) await new Promise((resolve) => clock.after(delay, resolve));
        return runTask({ name, input });
      };
      const server = await startTestServer({ clock, workers: { run, close: async () => {} } });
      const ann = await openSolo(server, { ...DAILY, date });
      await playAuction(server, ann, pause);
      const { record } = await recordOf(server, ann);
      return record.inputs.flatMap((input) =>
        input.kind === "move" && input.by !== 0 ? [[input.by, input.move]] : [],
      );
    }
    const moves = await movesWith([0], 0);
    expect(moves.length).toBeGreaterThan(20);
    expect(await movesWith([400, 20, 150], 2000)).toEqual(moves);
  },
);
