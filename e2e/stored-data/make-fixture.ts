// Writes fixtures/format-N for the present database format: npx tsx e2e/stored-data/make-fixture.ts
// Run it when a format is new. A released format's fixture is never made again.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { randomFrom } from "@going-once/rules";
import { backUp } from "../../apps/server/src/storage/sqlite/data-folder.ts";
import { MIGRATIONS } from "../../apps/server/src/storage/sqlite/schema.ts";
import { startTestServer } from "../../apps/server/test/testing/test-server.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { lasting } from "./testing/lasting.ts";
import { isOver, playUntil } from "./testing/play.ts";

const SHORT = { tiles: 24, lotSize: 4 };
const hasWords = ({ table, hand }) => table.trades.length > 0 && hand?.words.length > 0;
const isAt =
  (name, isReady = () => true) =>
  (seen) =>
    seen.table.phase.name === name && isReady(seen);

const ROOMS = [
  { name: "a lobby with a word list and a bot", game: "letter-auction", bot: "easy", list: true },
  {
    name: "a lot with a bid on it",
    game: "letter-auction",
    changes: SHORT,
    until: isAt("lot", ({ table }) => table.sales.length > 0 && table.phase.leader !== null),
  },
  {
    name: "a sealed lot",
    game: "letter-auction",
    changes: { ...SHORT, bidding: "sealed" },
    until: isAt("lot", ({ table }) => table.phase.bids.includes("sealed")),
  },
  {
    name: "an auction between lots",
    game: "letter-auction",
    changes: SHORT,
    until: isAt("between", ({ table }) => table.sales.length > 1),
  },
  {
    name: "words and trades, with a word list",
    game: "letter-auction",
    changes: SHORT,
    list: true,
    until: isAt("words", hasWords),
  },
  {
    name: "an auction's tally",
    game: "letter-auction",
    changes: SHORT,
    bot: "easy",
    list: true,
    until: isOver,
  },
  {
    name: "Hourglass paused in play, with a bot",
    game: "hourglass",
    bot: "medium",
    pause: true,
    until: isAt("play", ({ table }) => table.phase.turn.id > 6),
  },
  {
    name: "an Hourglass pick",
    game: "hourglass",
    until: isAt("pick", ({ table }) => table.picks.length > 0),
  },
  { name: "an Hourglass tally", game: "hourglass", until: isOver },
];

const folder = fileURLToPath(new URL(`fixtures/format-${MIGRATIONS.length}`, import.meta.url));
const random = randomFrom("fixture");
const endings = [];
const server = await startTestServer({ atEnd: (ending) => endings.push(ending) });

async function play({ game, changes = {}, bot, list, until, pause }) {
  const ann = await server.host(game, "Ann");
  const people = [await server.join(ann.code, "Bo"), await server.join(ann.code, "Zoë 🎩"), ann];
  people.push(await server.join(ann.code, "Di", "watch"));
  const upload = { mode: "add", name: "Ours", preview: false };
  if (list) unwrap(await server.api.putWordList(ann.code, ann.token, new Blob(["zorp\nblick\n"]), upload));
  if (bot) unwrap(await ann.session.send({ type: "add-bot", level: bot }));
  unwrap(await ann.session.send({ type: "options", game, changes }));
  unwrap(await people[1].session.send({ type: "chat", text: "Good luck, <b>all</b> 👏" }));
  if (until) unwrap(await ann.session.send({ type: "start", match: 1 }));
  await server.settle();
  const spectator = people[3].session;
  if (until) unwrap(await spectator.playAlong(1, { type: "back", seat: 1 }));
  // Chance may take a game past the moment that is wanted. Another is then played.
  for (let match = 2; until; match++) {
    await playUntil(server, people, random, (seen) => until(seen) || isOver(seen));
    if (until(people[0].seen)) break;
    await ann.send({ type: "gavel", to: ann.id });
    await ann.send({ type: "start", match });
  }
  const { table, hand, room } = people[0].seen;
  if (table?.phase.name === "words") {
    unwrap(await spectator.playAlong(room.match.number, { type: "take-rack", seat: hand.seat }));
    unwrap(await spectator.playAlong(room.match.number, { type: "word", word: hand.words[0] }));
  }
  if (pause) await ann.send({ type: "pause", match: ann.seen.room.match.number, paused: true });
  return people;
}

rmSync(folder, { recursive: true, force: true });
mkdirSync(join(folder, "games"), { recursive: true });
const rooms = [];
for (const plan of ROOMS) {
  const people = await play(plan);
  const [{ code, seen }] = people;
  rooms.push({
    name: plan.name,
    code,
    people: people.map(({ token, seen, session }) => ({
      token,
      sees: lasting(seen),
      crowd: session.snapshot.crowd,
    })),
  });
  if (isOver(seen)) {
    const record = unwrap(await server.api.game(seen.room.match.review));
    writeFileSync(join(folder, "games", `${plan.game}.json`), `${JSON.stringify(record)}\n`);
  }
  // A stopped server leaves the room as it is while the next is played.
  await server.stop();
  for (const { session } of people) session.close();
  await server.start();
  while ((await server.api.room("")).code === "unreachable");
}
backUp(server.data, join(folder, "going-once.db"));
writeFileSync(join(folder, "expected.json"), `${JSON.stringify({ madeAt: server.clock.now(), rooms })}\n`);
for (const ending of endings) await ending();
