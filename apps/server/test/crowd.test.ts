// Spectators who play along, through a whole server. Their secrets are in twins.test.ts.
import { NO_CROWD, times } from "@going-once/rules";
import { expect, test, vi } from "vitest";
import { COUNTS } from "../src/rooms/crowd/crowd-broadcaster.ts";
import { faultyStore } from "./testing/faulty-store.ts";
import { startTestServer, until } from "./testing/test-server.ts";
import { rig } from "./testing/twins.ts";
import { unwrap } from "./testing/unwrap.ts";
import { messageIn, Wire } from "./testing/wire.ts";

/** Ann and Bo play, and Eve watches. */
async function openTable(options = {}, game = "hourglass", changes = {}) {
  const server = await startTestServer(options);
  const [ann, bo] = await server.table(game, ["Ann", "Bo"], { clock: "none", ...changes });
  const enter = async (guest) =>
    Wire.join(server.url, ann.code, unwrap(await server.api.join(ann.code, guest)).token);
  const watch = (name) => enter({ name, wish: "watch" });
  const rows = async () => (await server.store.readCrowd(ann.code)).map(({ person }) => person);
  return { server, ann, bo, eve: await watch("Eve"), enter, watch, rows };
}

const back = (seat) => ({ type: "back", seat });

test("the result comes before the tally, and again with a new connection after a restart", async () => {
  const { server, ann, bo, eve } = await openTable();
  expect(await eve.playAlong(back(1))).toBe("ok");
  const atTally = until(bo.session, (snapshot) => snapshot.seen.room.phase === "tally" && snapshot);
  await ann.send({ type: "end", match: 1 });
  const crowd = { backing: 1, building: 0, result: { backers: [0, 1], bestFind: null, top: [] } };
  expect((await atTally).crowd).toEqual(crowd);

  bo.session.close();
  await server.stop();
  await server.start();
  const again = await server.connect(bo.code, bo.token);
  expect(again.session.snapshot.crowd).toEqual(crowd);
  await until(ann.session, ({ status }) => status === "online");
  await ann.send({ type: "start", match: 2 });
  expect(again.session.snapshot.crowd).toEqual(NO_CROWD);
});

test("a move adds nothing to the room's log, and does not wait for it", async () => {
  const faulty = faultyStore();
  const { server, ann, eve } = await openTable({ wrapStore: faulty.wrapStore });
  await server.settle();
  const commits = faulty.commits;
  const release = faulty.hold();
  const chat = ann.session.send({ type: "chat", text: "Held up" });
  await vi.waitFor(() => expect(faulty.commits).toBe(commits + 1));
  expect(await eve.playAlong(back(0))).toBe("ok");
  release();
  await chat;
  expect(faulty.commits).toBe(commits + 1);
});

test("a move that cannot be stored is refused, and leaves no trace", async () => {
  const faulty = faultyStore();
  const { eve, rows } = await openTable({ wrapStore: faulty.wrapStore });
  faulty.isFailing = true;
  expect([await eve.playAlong(back(0)), eve.crowd, await rows()]).toEqual(["storage-failed", null, []]);
  faulty.isFailing = false;
  expect([await eve.playAlong(back(0)), eve.crowd.yours.backed]).toEqual(["ok", 0]);
});

test("a server that has lost the room answers nothing, and lets go of it", async () => {
  const { server, ann, eve, rows } = await openTable();
  await server.settle();
  await server.store.claimRoom(ann.code, 1, "another");
  eve.send("crowd", { id: 1, match: 1, move: back(0) });
  expect([await eve.closed, eve.replies, await rows()]).toEqual([4103, [], []]);
});

test("a room stores a row for each spectator of its present game, however many moves and games", async () => {
  const { ann, eve, watch, rows } = await openTable();
  const [fay, gus] = [await watch("Fay"), await watch("Gus")];
  for (const wire of [eve, fay, gus]) for (const seat of [0, 1]) await wire.playAlong(back(seat));
  await ann.send({ type: "remove", person: gus.id });
  await eve.playAlong(back(0));
  expect(await rows()).toEqual([eve.id, fay.id]);
  await ann.send({ type: "end", match: 1 });
  await ann.send({ type: "start", match: 2 });
  await fay.playAlong(back(1), 2);
  expect(await rows()).toEqual([fay.id]);
});

test("a damaged row costs only its own spectator their move", async () => {
  const { server, ann, eve, watch } = await openTable();
  const [fay, gus] = [await watch("Fay"), await watch("Gus")];
  await eve.playAlong(back(0));
  const rows = [
    { person: fay.id, body: "{" },
    { person: gus.id, body: JSON.stringify({ match: 1, backed: 0, rack: 9, words: ["OX"] }) },
  ];
  await server.store.commitCrowd({ code: ann.code, epoch: 1, rows, removed: [] });
  await server.stop();
  await server.start();
  await ann.send({ type: "end", match: 1 });
  expect(ann.session.snapshot.crowd.result.backers).toEqual([1, 0]);
});

test("counts reach a big screen at each beat, and spectators some at a time", async () => {
  const { server, eve, enter, watch } = await openTable();
  const others = await Promise.all(times(COUNTS.spectators, (n) => watch(`Guest ${n}`)));
  const tv = await enter({ screen: true });
  const told = async (wires) => {
    await Promise.all(wires.map((wire) => wire.flush()));
    return wires.filter(({ crowd }) => crowd?.backing === 2).length;
  };
  await Promise.all([eve, others[0]].map((wire) => wire.playAlong(back(0))));
  expect([await told([tv]), await told(others.slice(1))]).toEqual([0, 0]);
  await server.advance(COUNTS.everyMs);
  expect(await told([tv])).toBe(1);
  expect(await told(others)).toBeLessThan(others.length);
  await server.advance(COUNTS.everyMs);
  expect(await told(others)).toBe(others.length);
  const toTv = tv.frames.filter((frame) => frame[0] === 13 && messageIn(frame)[0] === "crowd");
  expect([toTv.length, tv.crowd]).toEqual([1, { backing: 2, building: 0, result: null }]);
  expect(await tv.playAlong(back(0))).toBe("screen-only-watches");
});

test("a spectator who is given a seat loses sight of the crowd at once", async () => {
  const { server, ann, bo, eve } = await openTable();
  await eve.playAlong(back(0));
  await ann.send({ type: "remove", person: bo.id });
  expect(await eve.playAlong(back(1))).toBe("no-such-seat");
  expect(await ann.send({ type: "seat", match: 1, seat: 1, person: eve.id })).toBe("ok");
  await eve.flush();
  expect([eve.crowd, await eve.playAlong(back(1))]).toEqual([NO_CROWD, "not-a-spectator"]);
  await server.settle();
});

test("a spectator's moves are limited, and a malformed one is answered", async () => {
  const { eve } = await openTable({ limits: { crowdMovesPerMinute: 2 } });
  const answers = [];
  for (const move of [back(-1), { type: "cheer" }, back(0), back(1), back(0)])
    answers.push(await eve.playAlong(move));
  expect(answers).toEqual(["malformed", "malformed", "ok", "ok", "too-fast"]);
});

test("words go by the room's dictionary and its family switch", async () => {
  rig("letter-auction", (state) => ({
    ...state,
    table: {
      ...state.table,
      bidders: state.table.bidders.map((bidder) => ({ ...bidder, tiles: "HISTZ" })),
      phase: { name: "words", since: 0, until: null, timeCalled: false, done: [false, false] },
    },
  }));
  const { ann, eve } = await openTable({}, "letter-auction");
  const make = (word) => eve.playAlong({ type: "word", word });
  await eve.playAlong({ type: "take-rack", seat: 1 });
  await ann.send({ type: "switch", name: "family", on: true });
  expect([await make("ziths"), await make("shit")]).toEqual(["not-in-dictionary", "rude"]);
  await ann.send({ type: "switch", name: "family", on: false });
  expect(await make("shit")).toBe("ok");
  await ann.send({ type: "end", match: 1 });
  expect(ann.session.snapshot.crowd.result).toMatchObject({
    bestFind: null,
    top: [{ name: "Eve", points: 6 }],
  });
});
