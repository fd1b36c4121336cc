// Who a finished game's record names, through changes of seat and of name.
import { replay } from "@going-once/rules";
import { expect, test } from "vitest";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

const HOUR = 3_600_000;

async function recordOf(server, id) {
  const record = unwrap(await server.api.game(id));
  unwrap(replay(record));
  return record;
}

const names = (players) => players.map(({ name }) => name);
const notices = ({ seen }) =>
  Object.values(seen.room.chat).flatMap(({ by, text }) => (by === null ? text : []));

test("a latecomer who takes a bot's seat is its player in the record, which says from when", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  await ann.send({ type: "add-bot", level: "easy" });
  await ann.send({ type: "start", match: 1 });
  await server.advance(40_000);
  const cy = await server.join(ann.code, "Cy");
  await ann.send({ type: "seat", match: 1, seat: 1, person: cy.id });
  await server.advance(HOUR);

  const { players, people, seatings, inputs } = await recordOf(server, ann.seen.room.match.review);
  expect(players).toEqual([
    { name: "Ann", bot: null },
    { name: "Cy", bot: null },
  ]);
  expect(people).toEqual([
    { id: 1, name: "Ann", bot: null },
    { id: 2, name: "Audio", bot: "easy" },
    { id: 3, name: "Cy", bot: null },
  ]);
  expect(seatings.map(({ at, seats }) => [at, seats[1].people])).toEqual([
    [0, [2]],
    [40_000, [3]],
  ]);
  expect(inputs[seatings[1].step]).toMatchObject({ at: 40_000, company: { seats: ["here", "here"] } });
});

test("a seat that a bot kept to the end stays its away player's in the record", async () => {
  const server = await startTestServer();
  const [ann, bo] = await server.table("hourglass", ["Ann", "Bo"]);
  bo.session.close();
  await expect.poll(() => ann.seen.roster.people[1].online).toBe(false);
  await server.advance(20_000);
  expect(await ann.send({ type: "seat-bot", match: 1, seat: 1, level: "easy" })).toBe("ok");
  await server.advance(HOUR);
  const { players, seatings } = await recordOf(server, ann.seen.room.match.review);
  expect([names(players), seatings.at(-1).seats[1]]).toEqual([
    ["Ann", "Bo"],
    { people: [3], reservedFor: [bo.id] },
  ]);
});

test("people who share a seat see its hand, move for it, and are both in the record", async () => {
  const server = await startTestServer();
  const [ann, bo] = await server.table("letter-auction", ["Ann", "Bo"], { tiles: 10 });
  const [cy, di] = [await server.join(ann.code, "Cy"), await server.join(ann.code, "Di")];
  await bo.send({ type: "share-seat", match: 1, seat: 1, person: cy.id });
  expect(await cy.move({ type: "draft", word: "gavel" })).toBe("ok");
  expect([ann, bo, cy, di].map(({ seen }) => seen.hand?.drafts)).toEqual([
    [],
    ["GAVEL"],
    ["GAVEL"],
    undefined,
  ]);
  expect(di.seen.room.match.seats[1]).toMatchObject({
    people: [bo.id, cy.id],
    name: "Bo & Cy",
    person: bo.id,
  });
  expect(notices(di)).toEqual(["Bo shares a seat with Cy."]);
  await ann.send({ type: "end", match: 1 });
  expect(names((await recordOf(server, ann.seen.room.match.review)).players)).toEqual(["Ann", "Bo & Cy"]);
});

test("a rename changes the notices about that person, and no others", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  const [lee, bo] = [await server.join(ann.code, "Ann Lee"), await server.join(ann.code, "Bo")];
  await lee.send({ type: "remove", person: lee.id });
  await ann.send({ type: "remove", person: bo.id });
  await ann.send({ type: "rename", person: ann.id, name: "Zoe" });
  expect(notices(ann)).toEqual(["Ann Lee left.", "Zoe removed Bo."]);
  expect(ann.seen.room.chat[2].notice).toEqual({
    key: "room.removed",
    people: { by: { id: ann.id, name: "Zoe" }, person: { id: bo.id, name: "Bo" } },
  });
});

test("a rename after the tally reaches every review that the room lists, and outlasts a restart", async () => {
  const server = await startTestServer();
  const [ann, bo] = await server.table("letter-auction", ["Ann", "Bo", "Cy"]);
  await ann.send({ type: "end", match: 1 });
  await ann.send({ type: "start", match: 2 });
  // In one commit with the end of its game.
  const rename = (person, name) => ann.session.send({ type: "rename", person, name });
  await Promise.all([ann.session.send({ type: "end", match: 2 }), rename(bo.id, "Bob")]);
  await rename(ann.id, "Zoe");
  await server.stop();
  await server.start();
  await expect.poll(async () => (await server.api.room(ann.code)).ok).toBe(true);
  expect(ann.seen.room.history).toHaveLength(2);
  for (const { id } of ann.seen.room.history) {
    const record = await recordOf(server, id);
    expect([record.auctioneer, ...names(record.players)]).toEqual(["Zoe", "Bob", "Cy"]);
    expect(JSON.stringify(record)).not.toMatch(/"Ann"|"Bo"/);
  }
});

test("a rename writes little, however often seats and roles changed hands", async () => {
  const server = await startTestServer();
  const [ann] = await server.table("letter-auction", ["Ann", "Bo", "Cy"]);
  const di = await server.join(ann.code, "Di");
  for (let turn = 0; turn < 100; turn++) await ann.send({ type: "gavel", to: turn % 2 ? ann.id : di.id });
  await ann.send({ type: "end", match: 1 });
  await ann.send({ type: "rename", person: di.id, name: "Dee" });
  const { review } = ann.seen.room.match;
  const { people, seatings } = await recordOf(server, review);
  expect([names(people), seatings.length]).toEqual([["Bo", "Cy", "Ann", "Dee"], 101]);
  expect((await server.store.readGamePeople(review)).length).toBeLessThan(300);
});

test("a refusal is a code with parameters, and its English", async () => {
  const server = await startTestServer();
  const [ann, bo, cy] = await server.table("letter-auction", ["Ann", "Bo", "Cy"]);
  await ann.move({ type: "turn-up", lot: 1 });
  await bo.move({ type: "bid", lot: 1, amount: 7 });
  expect(await cy.session.send({ type: "move", match: 1, move: { type: "bid", lot: 1, amount: 3 } })).toEqual(
    {
      ok: false,
      code: "bid-too-low",
      key: "letter-auction.bid-too-low",
      params: { price: 7 },
      source: "The price is already 7.",
    },
  );
});

test("a record holds the commissions that were dealt, and is refused with others or with none", async () => {
  const server = await startTestServer();
  const people = await server.table("letter-auction", ["Ann", "Bo"], { commissions: true, tiles: 40 });
  const dealt = people.map(({ seen }) => seen.hand.commissions.map(({ word }) => word));
  expect(dealt.map((words) => words.map((word) => word.length))).toEqual([
    [4, 5, 6],
    [4, 5, 6],
  ]);
  await people[0].send({ type: "end", match: 1 });

  const record = await recordOf(server, people[0].seen.room.match.review);
  expect(record).toMatchObject({ format: 2, drawn: { commissions: dealt } });
  expect(replay({ ...record, drawn: { commissions: [dealt[0], ["ZZZZ"]] } }).ok).toBe(false);
  expect(replay({ ...record, drawn: undefined }).ok).toBe(false);
});

test.each([
  [1, []],
  [2, [{ type: "take-back", lot: 1 }]],
])("a record is of format %i if its auctioneer also sent %j", async (format, more) => {
  const server = await startTestServer();
  const [ann] = await server.table("letter-auction", ["Ann", "Bo", "Cy"], { bidding: "spoken" });
  for (const move of [
    { type: "turn-up", lot: 1 },
    { type: "spoken-bid", lot: 1, seat: 0, amount: 2 },
    ...more,
  ])
    expect(await ann.move(move)).toBe("ok");
  await ann.send({ type: "end", match: 1 });
  expect((await recordOf(server, ann.seen.room.match.review)).format).toBe(format);
});
