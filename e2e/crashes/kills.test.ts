// The long run: KILLS=1000 SEED=1 npx vitest run e2e/crashes/kills
import { setTimeout as sleep } from "node:timers/promises";
import { randomFrom } from "@going-once/rules";
import { ROOM_DEFAULTS, runningMatch } from "@going-once/rules/room";
import { expect, onTestFinished, test } from "vitest";
import { Audit } from "../testing/autoplayers/audit.ts";
import { oneIn } from "../testing/autoplayers/moves.ts";
import {
  acknowledged,
  EVERY_TABLE,
  finishGames,
  HIGH_LIMITS,
  seatTables,
  untilAllAreOffline,
} from "../testing/autoplayers/tables.ts";
import { eventually } from "../testing/eventually.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";
import { freePort } from "../testing/servers/ports.ts";
import { errorsOf } from "../testing/servers/program.ts";

const KILLS = Number(process.env.KILLS ?? 10);
const SEED = process.env.SEED ?? "kills";
const ROOMS = EVERY_TABLE.length;
/** A run goes on past its number, by this many at most, until a kill has hit every phase and kind of table. */
const SPARE_KILLS = 60;
const PHASES = [
  "lobby",
  ...["lot", "between", "words", "tally"].map((phase) => `letter-auction ${phase}`),
  ...["play", "pick", "tally"].map((phase) => `hourglass ${phase}`),
];
/** What a room in mid-game has to have, for a kill to count for each kind of table. */
const KINDS = {
  "seats of one": ({ match }) => match.seats.every(({ people }) => people.length === 1),
  teams: ({ match }) => Boolean(match.seatHistory.teams),
  "a seat shared in mid-game": ({ match }) =>
    !match.seatHistory.teams && match.seats.some(({ people }) => people.length > 1),
  "a class": ({ isClass }) => isClass,
  commissions: ({ match }) => Boolean(match.header.drawn),
  "a crowd": (_, players) => players.some(({ session }) => session.snapshot.crowd.yours),
};
/** The players are woken once the server is back, so that they do not slow its start by knocking. */
const WAIT_TO_BE_WOKEN = { firstRetry: 10_000, longestRetry: 10_000 };

/** Resolves as a move of this kind is next acknowledged, which is when an early answer would be lost. */
function nextAcknowledged(players, kind) {
  return new Promise((resolve) => {
    for (const player of players) player.onAcknowledged = (heard) => heard === kind && resolve();
  });
}

/** Opens a room and joins it, over HTTP. Returns the tokens that it was given. */
async function visit(api) {
  const opened = await api.openRoom({ game: "hourglass", name: "Ann" });
  if (!opened.ok) return [];
  const joined = await api.join(opened.value.code, { name: "Bo" });
  return joined.ok ? [opened.value, { ...opened.value, ...joined.value }] : [opened.value];
}

test("a server killed in every phase, at every kind of table, loses nothing that it acknowledged and does nothing twice", {
  timeout: (KILLS + SPARE_KILLS) * 30_000,
}, async () => {
  const random = randomFrom(SEED);
  const server = await startClockedServer({
    port: await freePort(),
    speed: 4,
    shortLived: true,
    limits: HIGH_LIMITS,
    web: null,
  });
  onTestFinished(() => server.stop());
  const { api } = server;
  const tables = await seatTables(server.url, ROOMS, {
    seed: SEED,
    kinds: EVERY_TABLE,
    timing: WAIT_TO_BE_WOKEN,
  });
  const players = tables.flat();
  const audit = new Audit(server.data, players);
  for (const player of players) player.play(120);
  const wakingOrder = randomFrom(`${SEED} waking`);
  const until = (isSo) =>
    eventually(() => {
      // In any order, or the last tables would seldom be back before the next kill.
      for (const { isOnline, session } of wakingOrder.shuffled(tables).flat()) if (!isOnline) session.wake();
      return isSo();
    }).toBe(true);

  const hits = Object.fromEntries([...PHASES, ...Object.keys(KINDS)].map((name) => [name, 0]));
  const figures = { seed: SEED, kills: 0, unansweredAtKills: 0, storedButUnanswered: 0, tokens: 0 };
  const began = performance.now();
  const report = (more) => {
    const killsAMinute = Math.round((figures.kills * 60_000) / (performance.now() - began));
    console.log(JSON.stringify({ ...figures, killsAMinute, checked: audit.checked, ...more, hits }));
  };
  const missed = () => Object.entries({ ...hits, ...audit.checked }).flatMap(([name, n]) => (n ? [] : name));
  while (figures.kills < KILLS || (missed().length > 0 && figures.kills < KILLS + SPARE_KILLS)) {
    // Some kills come while rooms are still being loaded, and commands sent again.
    const moment = acknowledged(players) + random.below(oneIn(random, 4) ? 10 : 150);
    const isAllBack = () => players.every(({ isOnline }) => isOnline);
    await until(() => acknowledged(players) >= moment || isAllBack());
    // Clocks and bots wait after a restart, for longer than most of these servers live.
    if (isAllBack()) await server.skip(ROOM_DEFAULTS.resumeGrace);
    await until(() => acknowledged(players) >= moment);
    const visiting = visit(api);
    const aim = ["command", "team", "crowd", null][random.below(4)];
    await Promise.race([sleep(aim ? 100 : random.below(60)), nextAcknowledged(players, aim)]);
    const loaded = tables.filter((table) => table.some(({ isOnline }) => isOnline));
    await server.kill("SIGKILL");
    await untilAllAreOffline(players);

    figures.kills++;
    figures.unansweredAtKills += players.flatMap(({ unanswered }) => unanswered).length;
    figures.storedButUnanswered += audit.checkAfterKill();
    for (const { code, token } of await visiting) {
      expect(audit.admits(code, token)).toBe(true);
      figures.tokens++;
    }
    const hit = loaded.flatMap((table) => {
      const [{ code }] = table;
      const { room } = audit.read(code);
      const kinds = Object.keys(KINDS).filter((kind) => runningMatch(room) && KINDS[kind](room, table));
      return [audit.phaseOf(code), ...kinds];
    });
    for (const name of new Set(hit)) hits[name]++;
    if (figures.kills % 50 === 0) report();
    await server.start();
  }

  await until(() => players.every(({ isOnline }) => isOnline));
  await finishGames(players);
  const totals = await audit.checkAll(api);
  const inputs = [...audit.rooms.values()].flatMap((room) => room.inputs);
  report({ ...totals, trades: inputs.filter(({ command }) => command?.move?.type === "accept").length });
  expect(missed()).toEqual([]);
  expect(totals.games).toBeGreaterThanOrEqual(ROOMS);
  expect(errorsOf(server)).toEqual([]);
});
