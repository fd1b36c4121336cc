import { replay } from "@going-once/rules";
import Database from "libsql";
import { expect, test } from "vitest";
import { startTestServer } from "../../../test/testing/test-server.ts";
import { unwrap } from "../../../test/testing/unwrap.ts";
import { hashOf } from "../../platform/secrets.ts";
import { databaseIn } from "../../storage/sqlite/data-folder.ts";
import { restoreRoom } from "./restore.ts";

const BIDS = 150;

/** A lot with many bids, and more lines of chat among them than a first read of its inputs allows for. */
async function longAuction() {
  const server = await startTestServer();
  const host = await server.host("letter-auction");
  const people = [host, await server.join(host.code, "Bo")];
  await host.send({ type: "role", role: "auctioneer", to: null });
  await host.send({ type: "options", game: "letter-auction", changes: { tokens: 999 } });
  await host.send({ type: "start", match: 1 });
  for (let amount = 1; amount <= BIDS; amount++) {
    const { session } = people[amount % 2];
    unwrap(await session.send({ type: "move", match: 1, move: { type: "bid", lot: 1, amount } }));
    if (amount % 3 === 0) unwrap(await session.send({ type: "chat", text: "Mine!" }));
  }
  await server.settle();
  return { server, people, host };
}

async function reopened({ server, people, host }, change = () => {}) {
  await server.stop();
  for (const { session } of people) session.close();
  change(new Database(databaseIn(server.data)));
  await server.start();
  const back = await server.connect(host.code, host.token);
  expect(back.seen.table).toEqual(host.seen.table);
  expect(await back.send({ type: "end", match: 1 })).toBe("ok");
  return server.api.game(back.seen.room.match.review);
}

function expectEveryBid(record) {
  const amounts = record.inputs.flatMap(({ move }) => move?.amount ?? []);
  expect(amounts).toEqual(Array.from({ length: BIDS }, (_, index) => index + 1));
  expect(unwrap(replay(record)).tally.scores).toEqual(record.scores);
}

test("a room in play opens from its last few entries, as its whole log has it", async () => {
  const { server, host } = await longAuction();
  let read = 0;
  const readLog = async (...given) => {
    const rows = await server.store.readLog(...given);
    read += rows.length;
    return rows;
  };
  const open = async (readSnapshot) =>
    unwrap(await restoreRoom({ store: { readLog, readSnapshot }, log: console }, host.code)).room;
  const { play, ...quick } = await open((code) => server.store.readSnapshot(code));
  expect(read).toBeLessThan(64);
  const { play: replayed, ...whole } = await open(async () => null);
  expect([quick, play.state]).toEqual([whole, replayed.state]);
});

test("a game that was opened at its position still has every step in its record", async () => {
  expectEveryBid(unwrap(await reopened(await longAuction())));
});

test("a position that other rules wrote is not believed, and the game is played again", async () => {
  const record = await reopened(await longAuction(), (db) => {
    const [{ length, body }] = db.prepare("SELECT length, body FROM snapshots").all();
    const stored = JSON.parse(body.slice(body.indexOf(" ")));
    const json = JSON.stringify({ ...stored, position: { ...stored.position, rules: "other", state: {} } });
    db.prepare("UPDATE snapshots SET body = ?").run(`${hashOf(`${length}+${json}`)} ${json}`);
    // So that the room cannot have come from its log alone.
    db.exec("UPDATE log SET body = '' WHERE place = 0");
  });
  expectEveryBid(unwrap(record));
});

test("with its early entries damaged, a game plays on and ends, and only its review is missing", async () => {
  const auction = await longAuction();
  const record = await reopened(auction, (db) => db.exec("UPDATE log SET body = '' WHERE place = 40"));
  expect(record).toMatchObject({ code: "no-such-game" });
  expect(auction.server.log.map(({ msg }) => msg)).toContain(
    "a game has no review, since its room's log is damaged",
  );
});
