// Every timing, count and default is changed here, as a later release might, and all that was stored still opens.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { GAMES, replay } from "@going-once/rules";
import { ROOM_DEFAULTS } from "@going-once/rules/room";
import { describe, expect, test } from "vitest";
import { fakeClock } from "../../apps/server/test/testing/fake-clock.ts";
import { startTestServer } from "../../apps/server/test/testing/test-server.ts";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { eventfulFolders, testEventful } from "./testing/eventful.ts";
import { copyOfSqlite } from "./testing/sqlite-copy.ts";

/** Whatever is added to a rule set, or to the room's defaults, is changed too. */
function changeEverything(values, changeNumber) {
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === "object") changeEverything(value, changeNumber);
    else if (typeof value === "number") values[name] = name === "version" ? value + 1 : changeNumber(value);
    else values[name] = typeof value === "boolean" ? !value : `${value.slice(1)}X`;
  }
}

function changeGame(game, changeNumber) {
  changeEverything(game.rules, changeNumber);
  const { resolve, presets } = game;
  const others = { clock: "relaxed", tiles: 40, lotSize: 5, peak: 9, strictFour: true };
  game.resolve = (chosen, players) => resolve({ ...others, ...chosen }, players);
  game.presets = presets.map((preset) => ({ ...preset, options: () => ({ clock: "none" }) }));
}

const released = structuredClone(GAMES.hourglass.rules);
// Rules go both ways, since a shorter clock fails in another way than a longer one.
changeGame(GAMES["letter-auction"], (value) => value * 2 + 1);
changeGame(GAMES.hourglass, (value) => Math.floor(value / 2));
changeEverything(ROOM_DEFAULTS, (value) => value * 2 + 1);

test("a new room and its game are under the changed rules, and the record says so", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  await ann.send({ type: "add-bot", level: "random" });
  await ann.send({ type: "options", game: "hourglass", changes: { clock: "brisk" } });
  await ann.send({ type: "start", match: 1 });
  expect(ann.seen.room.switches).toEqual({
    locked: true,
    talk: false,
    family: true,
    hideCode: true,
    crowdTalk: false,
    pickNames: true,
    byLot: true,
  });
  expect(ann.seen.table.rules).toMatchObject({ version: released.version + 1, grace: released.grace / 2 });
  await server.advance(30 * 60_000);
  const record = unwrap(await server.api.game(ann.seen.room.match.review));
  expect(record).toMatchObject({ format: 2, rules: released.version + 1, ruleSet: GAMES.hourglass.rules });
  expect(unwrap(replay(record)).tally).toEqual(ann.seen.room.match.tally);
});

describe.each(eventfulFolders("sqlite"))("%s", (_, folder) => {
  testEventful(folder, (how) => ({ data: copyOfSqlite(folder, how) }));
});

const fixtures = new URL("fixtures/", import.meta.url);
const everyPhase = readdirSync(fixtures).filter((name) => /^format-\d+$/.test(name));

test.each(everyPhase)("%s has a room in every phase, and each opens whole", async (name) => {
  const folder = new URL(`${name}/`, fixtures);
  const { madeAt, rooms } = JSON.parse(readFileSync(new URL("expected.json", folder), "utf8"));
  const server = await startTestServer({
    data: copyOfSqlite(fileURLToPath(folder)),
    clock: fakeClock(madeAt),
  });
  for (const { code, people } of rooms) {
    const back = [];
    for (const { token } of people) back.push(await server.connect(code, token));
    expect(back.map(({ seen }) => seen)).toMatchObject(people.map(({ sees }) => sees));
  }
});

const exported = readdirSync(fixtures, { recursive: true }).filter((path) => /games.*\.json$/.test(path));

test.each(exported)("%s replays under the version that it was played under", (path) => {
  const file = JSON.parse(readFileSync(new URL(path, fixtures), "utf8"));
  const { record, tally } = unwrap(replay(file));
  expect([record.ruleSet.version, tally.scores]).toEqual([file.rules, file.scores]);
});
