// A finished game, dealt again.
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { DAILY, openSolo, recordOf } from "./testing/solo.ts";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

const AUCTION = "letter-auction";

/** With no auctioneer, the first lot is up from the start. */
function lotsIn({ deck, table: { options, phase } }) {
  const lots = deck.match(new RegExp(`.{1,${options.lotSize}}`, "g")).map((lot) => [...lot].sort().join(""));
  return phase.name === "lot" ? [phase.tiles, ...lots] : lots;
}

const dealtIn = ({ record: { seed, ruleSet, drawn }, states: [first] }) => ({
  seed,
  ruleSet,
  drawn,
  deck: first.table ? lotsIn(first) : first.deck,
  hands: first.hands ?? first.players.map(({ cards }) => cards),
});

async function again(server, { record }, choices = {}) {
  return openSolo(server, { game: record.game, deal: record.id, name: "Zoe", ...choices });
}

test.each([
  [AUCTION, { commissions: true, tiles: 30, lotSize: 3, language: "fr" }],
  ["hourglass", { tiesScoreNothing: true }],
])("a game of %s is dealt again to the seat that is asked for, among bots", async (game, changes) => {
  const server = await startTestServer();
  const [ann] = await server.table(game, ["Ann", "Ben", "Cy", "Di"], changes);
  const first = await recordOf(server, ann);
  const zoe = await again(server, first, { seat: 1, level: "hard" });
  expect(zoe.seen.hand.seat).toBe(1);

  const second = await recordOf(server, zoe);
  const { options, participants, knownDeal, people, seatings } = second.record;
  expect(dealtIn(second)).toEqual(dealtIn(first));
  expect(options).toEqual(first.record.options);
  expect(participants.roles).toEqual({});
  expect(seatings[0].seats.map((seat) => people.find(({ id }) => id === seat.people[0]).bot)).toEqual(
    first.record.scores.map((_, seat) => (seat === 1 ? null : "hard")),
  );
  expect(knownDeal).toEqual({ rival: { review: first.record.id, seat: 1, score: first.record.scores[1] } });
});

test("spoken bids become open ones, and the clock sells in the auctioneer's place", async () => {
  const server = await startTestServer();
  const [ann] = await server.table(AUCTION, ["Ann", "Ben", "Cy"], { bidding: "spoken", tiles: 10 });
  const zoe = await again(server, await recordOf(server, ann));
  await server.advance(30_000);
  expect(zoe.seen.table.options.bidding).toBe("open");
  expect(zoe.seen.table.sales).not.toEqual([]);
});

test("a class's game is dealt with its list, which the visitor can neither fetch nor keep", async () => {
  const server = await startTestServer();
  const teacher = await openSolo(server, { game: AUCTION, preset: "class" });
  for (const name of ["Ben", "Cy", "Di", "Ed"]) await server.join(teacher.code, name);
  const list = new Blob(["zorb\nplanet\ncomet\norbit\nsolar\nlunar"]);
  unwrap(
    await server.api.putWordList(teacher.code, teacher.token, list, {
      mode: "add",
      name: "4B",
      preview: false,
    }),
  );
  await teacher.send({ type: "make-teams", count: 2 });
  expect(await teacher.send({ type: "start", match: 1 })).toBe("ok");
  const first = await recordOf(server, teacher);
  expect(first.record.drawn.lesson.words).toContain("ZORB");

  const zoe = await again(server, first);
  // The list outlasts the game that lent it.
  unwrap(await server.api.deleteRoom(teacher.code, teacher.token));
  await server.store.expire({ rooms: 0, games: 0, unusedLists: server.clock.now() + 1 });
  expect(await server.store.readWordList(first.record.wordList.id)).toContain("ZORB");
  expect(zoe.seen.room).toMatchObject({ isClass: false, wordList: { name: "Your words", words: 6 } });
  expect(await server.api.wordList(zoe.code, zoe.token)).toMatchObject({ code: "game-running" });
  await server.advance(20_000);
  const second = await recordOf(server, zoe);
  expect(dealtIn(second)).toEqual(dealtIn(first));
  expect(second.record.wordList).toEqual(first.record.wordList);
  expect(unwrap(await server.api.wordList(zoe.code, zoe.token)).text).toBe("");

  const asked = { game: AUCTION, name: "Zoe", deal: first.record.id };
  expect(await server.api.openRoom(asked)).toMatchObject({ code: "no-such-game" });
});

test("a daily game dealt again is still that day's, but not from a bot's seat", async () => {
  const server = await startTestServer();
  const first = await recordOf(server, await openSolo(server, DAILY));
  const second = await recordOf(server, await again(server, first, { level: "easy" }));
  const third = await recordOf(server, await again(server, second));
  expect(third.record.knownDeal).toMatchObject({
    date: DAILY.date,
    rival: { review: second.record.id, seat: 0 },
  });
  expect(third.states[0]).toEqual(first.states[0]);
  expect(third.record.people.map(({ bot }) => bot)).toEqual(first.record.people.map(({ bot }) => bot));
  expect((await again(server, first, { seat: 2 })).seen.room.match.knownDeal).not.toHaveProperty("date");
});

test.each([AUCTION, "hourglass"])(
  "a guided game of %s is dealt again to its one person's seat",
  async (game) => {
    const server = await startTestServer();
    const first = await recordOf(server, await openSolo(server, { game, solo: "learn" }));
    expect((await recordOf(server, await again(server, first))).states[0]).toMatchObject(first.states[0]);
    const asked = { game, name: "Zoe", deal: first.record.id, seat: 1 };
    expect(await server.api.openRoom(asked)).toMatchObject({ code: "no-such-seat" });
  },
);

test.each([AUCTION, "hourglass"])("a format 1 record of %s is dealt under its own rules", async (game) => {
  const file = new URL(`../../../e2e/stored-data/fixtures/format-1/games/${game}.json`, import.meta.url);
  const stored = readFileSync(file, "utf8");
  const { id } = JSON.parse(stored);
  const server = await startTestServer();
  const readGame = server.store.readGame.bind(server.store);
  server.store.readGame = async (asked) => (asked === id ? stored : readGame(asked));
  const readWordList = vi.spyOn(server.store, "readWordList").mockResolvedValue("ZORB");
  const first = await recordOf(server, { seen: { room: { match: { tally: {}, review: id } } } });
  const second = await recordOf(server, await again(server, first));
  expect(dealtIn(second)).toEqual(dealtIn(first));
  expect(second.record.knownDeal.rival.review).toBe(id);
  if (!first.record.wordList) return;
  readWordList.mockResolvedValue(null);
  const refusal = await server.api.openRoom({ game, name: "Zoe", deal: id });
  expect(refusal).toMatchObject({ key: "server.no-such-game.list" });
});

test("a choice that does not fit the deal is refused by name", async () => {
  const server = await startTestServer();
  const { record } = await recordOf(server, await openSolo(server, { game: AUCTION, solo: "play" }));
  const open = (choices) => server.api.openRoom({ game: AUCTION, name: "Zoe", deal: record.id, ...choices });
  for (const [field, value] of Object.entries({ solo: "play", preset: "party", date: DAILY.date }))
    expect(await open({ [field]: value })).toMatchObject({ code: "bad-choice", params: { field } });
  expect(await open({ game: "hourglass" })).toMatchObject({ key: "server.bad-choice.game" });
  expect(await open({ language: "es" })).toMatchObject({ key: "server.bad-choice.language" });
  expect(await open({ seat: 3 })).toMatchObject({ code: "no-such-seat" });
  expect(await open({ deal: undefined, seat: 0 })).toMatchObject({ code: "bad-choice" });
  for (const deal of ["", "nothing", "a\0b"])
    expect(await open({ deal })).toMatchObject({ code: "no-such-game" });
});

test("no request or command chooses an ordinary game's seed, or learns it before the end", async () => {
  const server = await startTestServer({ secrets: { gameId: () => "running", seed: () => "the-secret" } });
  const chosen = { seed: "mine", knownDeal: { date: DAILY.date } };
  const ann = await openSolo(server, { game: AUCTION, solo: "play", ...chosen });
  expect(await server.api.openRoom({ game: AUCTION, name: "Zoe", deal: "running" })).toMatchObject({
    code: "no-such-game",
  });
  expect(JSON.stringify(ann.seen)).not.toContain("the-secret");
  const { record } = await recordOf(server, ann);
  expect(record.seed).toBe("the-secret");
  expect(record).not.toHaveProperty("knownDeal");

  for (const extra of [chosen, { deal: "running" }, { deal: { id: "x", seed: "mine" } }])
    expect(await ann.send({ type: "start", match: 2, ...extra })).toBe("malformed");
  expect(await ann.send({ type: "options", game: AUCTION, changes: { seed: "mine" } })).toBe("bad-option");
});
