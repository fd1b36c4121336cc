// 100,000 bad inputs: 72,000 straight to a connection, 23,000 to the routes, and 5,000 through sockets.
// The short run sends a tenth of them.
import "../src/platform/zod-set-up.ts";
import { Readable } from "node:stream";
import { times } from "@going-once/rules";
import { expect, inject, test, vi } from "vitest";
import { makeApp } from "../src/http/app.ts";
import { Connection } from "../src/rooms/connections/connection.ts";
import { mutator } from "./testing/mutations.ts";
import { startTestServer } from "./testing/test-server.ts";
import { call, FRAME, frameOf, messageIn, verdict, Wire } from "./testing/wire.ts";

vi.mock("../src/http/app.ts", { spy: true });
// A limit for hangs, which a busy machine must not reach.
vi.setConfig({ testTimeout: 600_000 });

const SEED = process.env.FUZZ_SEED ?? "going once";
const SHARE = inject("full") ? 1 : 0.1;
const [MESSAGES, FRAMES] = [72_000 * SHARE, 4000 * SHARE];
const goods = { tiles: "A", tokens: 0 };
const moves = (...all) => all.map((move) => ({ type: "move", match: 1, move }));

/** Ann, who is the host, may send each of these, in this order. */
const ALLOWED = [
  ...moves(
    { type: "bid", lot: 1, amount: 1 },
    { type: "maximum", lot: 1, amount: 5 },
    { type: "draft", word: "gavel" },
    { type: "break", word: "gavel" },
  ),
  { type: "chat", text: "hello" },
  { type: "react", emoji: "👏" },
  { type: "wish", person: 2, wish: "watch" },
  { type: "rename", person: 2, name: "Bob" },
  { type: "switch", name: "locked", on: true },
  { type: "pause", match: 1, paused: true },
  { type: "gavel", to: "clock" },
  { type: "remove", person: 2 },
  { type: "seat-bot", match: 1, seat: 1, level: "easy" },
  { type: "end", match: 1 },
  { type: "lobby", match: 1 },
  { type: "options", game: "letter-auction", changes: { tokens: 5 } },
  { type: "preset", game: "letter-auction", preset: "quick" },
  { type: "game", game: "hourglass" },
  { type: "add-bot", level: "easy" },
  { type: "start", match: 2 },
];
const COMMANDS = [
  ...ALLOWED,
  ...moves(
    { type: "pass", lot: 1 },
    { type: "offer", to: 1, give: goods, get: goods },
    { type: "accept", from: 1, offer: 1 },
    { type: "vote", appeal: 0, allow: true },
    { type: "spoken-bid", lot: 1, seat: 1, amount: 1 },
    { type: "play", turn: 1, card: "-3B", stack: 0 },
  ),
  { type: "host", person: 2 },
  { type: "seat", match: 1, seat: 1, person: 1 },
  { type: "answer-claim", person: 2, number: 1000, approve: true },
];

async function openTable() {
  const plenty = 1e6;
  const limits = {
    newRoomsPerMinute: plenty,
    wrongCodesPerMinute: plenty,
    uploadsPerMinute: plenty,
    reactionsPerSecond: plenty,
  };
  const server = await startTestServer({ limits });
  const [host, bo] = await server.table("letter-auction", ["Ann", "Bo"]);
  await host.move({ type: "turn-up", lot: 1 });
  const ann = await Wire.join(server.url, host.code, host.token);
  const createRoom = vi.spyOn(server.store, "createRoom");
  const state = async () => {
    await server.settle();
    const faults = server.log.filter(({ level }) => level >= 50);
    return {
      log: await server.store.readLog(host.code, 0),
      bo: bo.seen,
      rooms: createRoom.mock.calls.length,
      faults,
    };
  };
  const before = await state();
  return { server, ann, code: host.code, token: host.token, before, state };
}

function badMessages(ann, seed) {
  const { pick, broken } = mutator(`${SEED} ${seed}`);
  const command = () => [
    "command",
    broken({ n: ++ann.lastCommand, command: pick(COMMANDS) }, { strict: true }),
  ];
  const kinds = [
    ...times(7, () => command),
    () => [
      "query",
      broken(
        { id: 1, query: pick([{ type: "word", word: "ox" }, { type: "two-letter-words" }]) },
        { strict: true },
      ),
    ],
    () => ["crowd", broken({ id: 1, match: 1, move: { type: "back", seat: 0 } }, { strict: true })],
    () => ["ping", broken({ sent: 1 }, { strict: false })],
    () => [
      pick(["", "*", "u", "welcome", "__proto__", "COMMAND"]),
      Buffer.from(JSON.stringify({ n: 1, command: pick(COMMANDS) })),
    ],
  ];
  return () => pick(kinds)();
}

function badRequests({ code, token }, seed) {
  const { pick, broken } = mutator(`${SEED} ${seed}`);
  const posts = [
    ["api/rooms", { game: "hourglass", name: "Cy" }],
    [`api/rooms/${code}/people`, { name: "Cy" }],
    [`api/rooms/${code}/people`, { screen: true }],
    [`api/rooms/${code}/claims`, { name: "Bo" }],
    [`api/rooms/${code}/connections`, { token }],
  ];
  const junk = () =>
    `_${encodeURIComponent(String(broken({ code }, { strict: false })).slice(0, 200))}${pick(["", "%", "%ff", "/", "/x"])}`;
  const post = () => {
    const [path, good] = pick(posts);
    return ["POST", path, broken(good, { strict: false })];
  };
  const kinds = [
    ...times(4, () => post),
    () => [pick(["GET", "DELETE", "OPTIONS"]), `${pick(["", "api/", "api/rooms/", "api/games/"])}${junk()}`],
    () => [
      "PUT",
      `api/rooms/${code}/word-list?${pick(["mode", "preview", "name"])}=${junk()}`,
      Buffer.from("ox"),
    ],
  ];
  return () => pick(kinds)();
}

const isRefusal = ({ code, message } = {}) =>
  typeof code === "string" && code !== "server-error" && message.length > 0;

/** The mutations would prove nothing if what they start from were refused too. */
async function expectPlayGoesOn(ann) {
  for (const command of ALLOWED) expect(await ann.command(command), JSON.stringify(command)).toBe("ok");
}

test(`${MESSAGES} bad messages get a refusal each, and change nothing`, async () => {
  const { server, ann, before, state } = await openTable();
  const receive = vi.spyOn(Connection.prototype, "receive");
  await ann.flush();
  const connection = receive.mock.contexts.find(({ viewer }) => viewer.person === ann.id);
  receive.mockRestore();
  const { viewer } = connection;
  const answers = [];
  viewer.send = (frame) => {
    // Past the WebSocket's own header, which is longer for a long message.
    const [type, message] = messageIn(frame.subarray(frame[1] < 126 ? 2 : 4));
    answers.push(...(type === "u" ? message[2] : [message.result]));
  };
  const next = badMessages(ann, "direct");
  for (let sent = 1; sent <= MESSAGES; sent++) {
    const [type, bytes] = next();
    connection.receive(type, String(bytes), bytes.length);
    if (sent % 400 === 0) await server.settle();
  }
  delete viewer.send;
  expect(answers.filter((answer) => !isRefusal(answer))).toEqual([]);
  expect(answers).toHaveLength(MESSAGES);
  expect(await state()).toEqual(before);
  await expectPlayGoesOn(ann);
});

test(`${FRAMES} bad frames through a socket get a refusal each, and change nothing`, async () => {
  const { ann, before, state } = await openTable();
  const next = badMessages(ann, "socket");
  const { pick } = mutator(SEED);
  const firstBytes = times(256, (byte) => byte).filter(
    (byte) => byte !== FRAME.leave && byte !== FRAME.bytes,
  );
  const wraps = [
    ...times(5, () => (frame) => frame),
    (frame) => frame.subarray(0, pick([0, 1, 2, 3])),
    (frame) => frame.fill(pick([pick(firstBytes), FRAME.join, FRAME.message]), 0, 1),
    (frame) => frame.fill(pick(firstBytes), 1, 2),
  ];
  for (let sent = 1; sent <= FRAMES; sent++) {
    ann.socket.send(pick(wraps)(frameOf(...next())));
    if (sent % 200 === 0) await ann.until(() => ann.answers.length + ann.replies.length >= sent);
  }
  const answers = [...ann.answers, ...ann.replies.map(({ result }) => result)];
  expect(answers.filter(isRefusal)).toHaveLength(FRAMES);
  expect(await state()).toEqual(before);
  await expectPlayGoesOn(ann);
});

test.each([
  [23_000 * SHARE, "straight to the routes"],
  [1000 * SHARE, "over HTTP"],
])("%i bad requests %s get a refusal each, and change nothing", async (count, how) => {
  const table = await openTable();
  const { server, before, state } = table;
  const app = makeApp.mock.results.at(-1).value;
  async function straight(site, method, path, { body }) {
    const incoming = Object.assign(Readable.from(body ? [body] : []), { headers: {}, socket: {} });
    const reply = await app.fetch(new Request(site + path, { method }), { incoming });
    return { status: reply.status, json: await reply.json() };
  }
  const send = how === "over HTTP" ? call : straight;
  const next = badRequests(table, how);
  const wrong = [];
  for (let sent = 1; sent <= count; sent++) {
    const [method, path, body] = next();
    const { status, json } = await send(server.url, method, path, { body });
    if (status < 400 || status >= 500 || !isRefusal(json?.error))
      wrong.push(`${method} ${path} ${body}: ${status}`);
    if (sent % 400 === 0) await server.settle();
  }
  expect(wrong).toEqual([]);
  expect(await state()).toEqual(before);
});

test("commands of the right shape with unlikely values cause no fault, and the room still loads", async () => {
  const { server, ann, code, state } = await openTable();
  const { pick, odd } = mutator(`${SEED} odd`);
  // Ann stays the host, and in the room.
  const commands = COMMANDS.filter(({ type }) => type !== "host" && type !== "remove");
  for (let sent = 0; sent < 1500; sent++) {
    // Games are numbered, so the commands follow the room from one to the next.
    const { match, next } = ann.view.room;
    const command = pick(commands);
    const current =
      "match" in command ? { match: command.type === "start" ? next.number : (match?.number ?? 0) } : {};
    expect(await ann.command(JSON.parse(odd({ ...command, ...current })))).not.toMatch(/server-error|closed/);
  }
  expect(ann.answers.filter((answer) => typeof answer === "number").length).toBeGreaterThan(100);
  expect((await state()).faults).toEqual([]);
  await server.stop();
  await server.start();
  expect(verdict(await call(server.url, "GET", `api/rooms/${code}`))).toBe("200");
});
