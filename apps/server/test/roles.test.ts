// Each command that takes a role, sent over the wire by everyone who lacks it, and then by someone who has it.
import { wireCommandSchema } from "@going-once/protocol";
import { GAMES } from "@going-once/rules";
import { expect, test } from "vitest";
import { typesOf } from "./testing/mutations.ts";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call, verdict, Wire } from "./testing/wire.ts";

const GAME = "letter-auction";

/** Ann is the host and plays, Al is the auctioneer, Bo and Cy play, and Sam watches. */
async function openRoom() {
  const server = await startTestServer();
  const { code, token } = unwrap(await server.api.openRoom({ game: GAME, name: "Ann" }));
  const enter = async (given) => Object.assign(await Wire.join(server.url, code, given), { token: given });
  const people = { ann: await enter(token) };
  const guests = {
    al: { name: "Al" },
    bo: { name: "Bo" },
    cy: { name: "Cy" },
    sam: { name: "Sam", wish: "watch" },
    tv: { screen: true },
  };
  for (const [name, who] of Object.entries(guests))
    people[name] = await enter(unwrap(await server.api.join(code, who)).token);
  await people.ann.command({ type: "gavel", to: people.al.id });

  /** What each of these people is told, having checked that it changed nothing. */
  async function refusals(names, act) {
    const logged = async () => (await server.store.readLog(code, 0)).length;
    const before = await logged();
    const told = {};
    for (const name of names) told[name] = await act(people[name]);
    expect(await logged()).toBe(before);
    return told;
  }
  return { server, code, refusals, ...people };
}

const hostCommands = (other) => [
  { type: "wish", person: other, wish: "watch" },
  { type: "rename", person: other, name: "Mud" },
  { type: "remove", person: other },
  { type: "seat", match: 1, seat: 0, person: other },
  { type: "options", game: GAME, changes: { tiles: 20 } },
  { type: "options", game: GAME, changes: { tokens: 5, tiles: 20 } },
  { type: "game", game: "hourglass" },
  { type: "preset", game: GAME, preset: "quick" },
  { type: "add-bot", level: "easy" },
  { type: "seat-bot", match: 1, seat: 0, level: "easy" },
  { type: "start", match: 1 },
  { type: "begin", match: 1 },
  { type: "end", match: 1 },
  { type: "skip-finale", match: 1 },
  { type: "lobby", match: 1 },
  { type: "host", person: other },
  ...["locked", "talk", "family", "hideCode", "crowdTalk", "pickNames", "byLot"].map((name) => ({
    type: "switch",
    name,
    on: !/talk/i.test(name),
  })),
  { type: "answer-claim", person: other, number: 1234, approve: true },
  { type: "drop-word-list" },
  { type: "make-teams", count: 2 },
  { type: "join-team", person: other, team: 1 },
  { type: "name-team", team: 1, name: "Mud" },
  { type: "draw-seats", count: 2 },
];

const DESK_MOVES = [
  { type: "turn-up", lot: 1 },
  { type: "pace", lots: "clock" },
  { type: "pace", calls: "hand" },
  { type: "call", lot: 1, call: "once", price: null },
  { type: "hold", lot: 1, held: true },
  { type: "spoken-bid", lot: 1, seat: 0, amount: 1 },
  { type: "take-back", lot: 1 },
  { type: "undo", lot: 1 },
  { type: "end-auction" },
  { type: "rule", appeal: 0, allow: true },
  { type: "call-time" },
];

const NOT_HOST = { al: "host-only", bo: "host-only", sam: "host-only", tv: "screen-only-watches" };

test("these tests name every command and move that there is", () => {
  const others = [
    "move",
    "chat",
    "react",
    "gavel",
    "role",
    "pause",
    "share-seat",
    "suggest",
    "want-seat",
    "first-time",
    "ready",
    "hold",
    "sound",
  ];
  expect(new Set([...hostCommands(1).map(({ type }) => type), ...others])).toEqual(
    new Set(typesOf(wireCommandSchema)),
  );
  const players =
    "bid maximum pass draft word break done hurry appeal vote offer accept decline withdraw".split(" ");
  expect(new Set([...DESK_MOVES.map(({ type }) => type), ...players])).toEqual(
    new Set(typesOf(GAMES[GAME].move)),
  );
});

test.each(["lobby", "playing", "tally"])(
  "in the %s phase, the host's commands are the host's alone",
  async (phase) => {
    const { ann, cy, refusals } = await openRoom();
    if (phase !== "lobby") await ann.command({ type: "start", match: 1 });
    if (phase === "tally") await ann.command({ type: "end", match: 1 });
    expect(ann.view.room.phase).toBe(phase);
    for (const command of [...hostCommands(cy.id), ...hostCommands(ann.id)])
      expect(await refusals(Object.keys(NOT_HOST), (wire) => wire.command(command)), command.type).toEqual(
        NOT_HOST,
      );
    for (const command of hostCommands(999))
      expect(await ann.command(command)).not.toMatch(/host-only|malformed/);
  },
);

test("nobody seats themselves, makes themselves host or approves their own new device", async () => {
  const { ann, refusals } = await openRoom();
  await ann.command({ type: "start", match: 1 });
  for (const type of ["seat", "host", "answer-claim"]) {
    const own = (wire) => wire.command(hostCommands(wire.id).find((command) => command.type === type));
    expect(await refusals(Object.keys(NOT_HOST), own)).toEqual(NOT_HOST);
  }
});

test("only somebody in a seat can share it, and not the host", async () => {
  const { ann, bo, sam, refusals } = await openRoom();
  await ann.command({ type: "start", match: 1 });
  const share = { type: "share-seat", match: 1, seat: 1, person: sam.id };
  expect(await refusals(["ann", "al", "cy", "sam", "tv"], (wire) => wire.command(share))).toEqual({
    ann: "not-your-seat",
    al: "not-your-seat",
    cy: "not-your-seat",
    sam: "not-your-seat",
    tv: "screen-only-watches",
  });
  await sam.command({ type: "wish", person: sam.id, wish: "play" });
  expect(await bo.command(share)).toBe("ok");
});

test("the purse, the pause and the gavel are the host's and the auctioneer's", async () => {
  const { ann, al, sam, refusals } = await openRoom();
  const { al: _, ...others } = NOT_HOST;
  const onlyAl = async (command) => {
    expect(await refusals(Object.keys(others), (wire) => wire.command(command))).toEqual(others);
    expect(await al.command(command)).toBe("ok");
  };
  await onlyAl({ type: "options", game: GAME, changes: { tokens: 5 } });
  await onlyAl({ type: "gavel", to: al.id });
  await onlyAl({ type: "role", role: "auctioneer", to: al.id });
  await ann.command({ type: "start", match: 1 });
  await onlyAl({ type: "pause", match: 1, paused: true });
  await onlyAl({ type: "gavel", to: sam.id });
  expect(await al.command({ type: "pause", match: 1, paused: false })).toBe("host-only");
});

test("the desk's moves are the auctioneer's alone, and the auctioneer cannot bid", async () => {
  const { server, ann, al, bo, sam, tv, refusals } = await openRoom();
  await ann.command({ type: "start", match: 1 });
  for (const wire of [al, bo, sam, tv]) await wire.flush();
  const others = {
    ann: "not-the-auctioneer",
    bo: "not-the-auctioneer",
    sam: "not-playing",
    tv: "screen-only-watches",
  };
  for (const move of DESK_MOVES)
    expect(await refusals(Object.keys(others), (wire) => wire.move(move))).toEqual(others);
  expect(await al.move(DESK_MOVES[0])).toBe("ok");
  await server.settle();
  expect(
    await refusals(["al", "sam", "tv"], (wire) => wire.move({ type: "bid", lot: 1, amount: 1 })),
  ).toEqual({
    al: "not-a-bidder",
    sam: "not-playing",
    tv: "screen-only-watches",
  });
});

test("an auctioneer who plays only turns up the lots", async () => {
  const server = await startTestServer();
  const [ann, bo] = await server.table(GAME, ["Ann", "Bo"]);
  await ann.send({ type: "host", person: bo.id });
  for (const move of DESK_MOVES.slice(2)) expect(await ann.move(move)).toBe("neutral-only");
  expect(await ann.send({ type: "pause", match: 1, paused: true })).toBe("host-only");
  expect(await ann.move(DESK_MOVES[0])).toBe("ok");
});

test("a big screen cannot even talk, and a host who hands over keeps nothing", async () => {
  const { ann, bo, cy, tv } = await openRoom();
  for (const command of [
    { type: "chat", text: "hi" },
    { type: "react", emoji: "👏" },
    { type: "rename", person: tv.id, name: "Ann 2" },
  ])
    expect(await tv.command(command)).toBe("screen-only-watches");
  await ann.command({ type: "host", person: bo.id });
  for (const command of hostCommands(cy.id)) expect(await ann.command(command)).toBe("host-only");
});

test("only the host can upload or preview a word list, and only between games", async () => {
  const { server, code, ann, refusals } = await openRoom();
  const upload =
    (query) =>
    ({ token }) =>
      call(server.url, "PUT", `api/rooms/${code}/word-list${query}`, {
        body: "ox\nax",
        headers: token ? { authorization: `Bearer ${token}` } : {},
      }).then(verdict);
  for (const query of ["", "?preview=true"]) {
    const told = await refusals(Object.keys(NOT_HOST), upload(query));
    expect(Object.values(told)).toEqual(Array(4).fill("403 host-only"));
    for (const token of [null, "guess"]) expect(await upload(query)({ token })).toBe("401 unknown-token");
    expect(await upload(query)(ann)).toBe("200");
  }
  await ann.command({ type: "start", match: 1 });
  expect(await upload("")(ann)).toBe("409 game-running");
});
