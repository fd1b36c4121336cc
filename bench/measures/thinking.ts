// Whether a room pays for others' thinking: their reviews, and their word lists.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { randomFrom, sum } from "../../packages/rules/src/index.ts";
import { defaultDictionary, type ListMode, vocabulary } from "../../packages/words/src/index.ts";
import { many, quantile } from "../auction/load.ts";
import { ours } from "../contenders/ours/client.ts";
import { Host } from "../contenders/ours/host.ts";
import { launch, type ServerProcess } from "../contenders/process.ts";
import { type Measure, MIB, type Row } from "./measure.ts";

const BOTS = ["easy", "medium", "hard"] as const;
const SHORT_GAME = { tiles: 30, lotSize: 5, clock: "brisk" };
/** Racks this large take a review's whole budget. */
const LARGE_RACKS = { tiles: 200, lotSize: 5, commissions: true, language: "es" };
const [SMALL_LIST, LARGE_LIST] = [500, 20_000];
const REVIEWS = 39;
const TRIES = 9;

/** Lists of one size differ in a single made-up word, so that they are equally hard to search. */
function listsOf(size: number): (number: number) => string {
  const words = randomFrom("list").shuffled(vocabulary(defaultDictionary(), "common").words()).slice(0, size);
  const madeUp = (number: number): string =>
    `ZQ${String(number).replace(/\d/g, (digit) => "ABCDEFGHIJ".charAt(+digit))}`;
  return (number) => [...words, madeUp(number)].join("\n");
}

function start(data?: string): Promise<ServerProcess> {
  const more = ["--limit", "uploads-per-minute=1000000"];
  return launch({ ...ours, command: (folder) => [...ours.command(data ?? folder), ...more] });
}

async function stop(server: ServerProcess, hosts: readonly Host[]): Promise<void> {
  for (const host of hosts) host.close();
  await server.stop([]);
}

interface BotRooms {
  readonly server: ServerProcess;
  readonly hosts: readonly Host[];
}

/** Rooms whose bots have each made a bid, so that all that is built once has been. */
async function botRooms(rooms: number, lists: number, size: number, mode: ListMode): Promise<BotRooms> {
  const [server, listOf] = [await start(), listsOf(size)];
  let opened = 0;
  const hosts = await many(rooms, async () => {
    const host = await Host.open(server.url, BOTS, SHORT_GAME);
    await host.upload(listOf(opened++ % lists), mode);
    return host;
  });
  await Promise.all(hosts.map((host) => host.playUntilFirstBid()));
  return { server, hosts };
}

async function playGames({ server, hosts }: BotRooms): Promise<{ microsAMove: number; residentMiB: number }> {
  const before = await server.cpuMicros();
  const games = await Promise.all(hosts.map((host) => host.playGame()));
  const cpu = (await server.cpuMicros()) - before;
  const moves = sum(await Promise.all(games.map((id) => hosts[0]?.movesIn(id) ?? 0)));
  const { resident } = await server.memory();
  await stop(server, hosts);
  return { microsAMove: cpu / moves, residentMiB: resident / MIB };
}

async function* botMoves(rooms: number): AsyncIterable<Row> {
  for (const mode of ["add", "replace"] as const) {
    for (const size of [SMALL_LIST, LARGE_LIST]) {
      const [sharing, apart] = await Promise.all([
        botRooms(rooms, 1, size, mode),
        botRooms(rooms, rooms, size, mode),
      ]);
      // At the same time, so that whatever else the machine does falls on both alike.
      const [one, own] = await Promise.all([playGames(sharing), playGames(apart)]);
      yield {
        what: `CPU µs a bot's move, ${size} words, ${mode}`,
        base: one.microsAMove,
        with: `${rooms} lists, not 1`,
        measured: own.microsAMove,
        ratio: own.microsAMove / one.microsAMove,
        note: `${Math.round(own.residentMiB)} MiB resident, from ${Math.round(one.residentMiB)}`,
      };
    }
  }
}

/** The median time of a job that is done for each of these in turn. */
async function medianMs<Each>(all: readonly Each[], job: (each: Each) => Promise<unknown>): Promise<number> {
  const taken: number[] = [];
  for (const each of all) {
    const began = performance.now();
    await job(each);
    taken.push(performance.now() - began);
  }
  return quantile(taken, 0.5);
}

/** Times a room's loading and an upload, on a quiet server and then behind a flood of reviews. */
async function* waits(): AsyncIterable<Row> {
  const data = mkdtempSync(join(tmpdir(), "going-once-bench-"));
  process.once("exit", () => rmSync(data, { recursive: true, force: true }));
  const [largeList, first] = [listsOf(LARGE_LIST), await start(data)];
  let lists = 0;
  const roomsWith = (list: () => string): Promise<Host[]> =>
    many(2 * TRIES, async () => {
      const host = await Host.open(first.url, BOTS, SHORT_GAME);
      await host.upload(list(), "replace");
      return host;
    });
  const tiny = await roomsWith(() => `cat\n${largeList(lists++).split("\n").at(-1)}`);
  const large = await roomsWith(() => largeList(lists++));
  const reviewed = await Host.open(first.url, BOTS, LARGE_RACKS);
  const games: string[] = [];
  while (games.length < REVIEWS) games.push(await reviewed.dealEverything());
  await stop(first, [...tiny, ...large, reviewed]);

  const server = await start(data);
  const load = (host: Host) => host.reserveOn(server.url);
  const jobs = [
    { what: "ms to load a room, 2 words", hosts: tiny, job: load },
    { what: `ms to load a room, ${LARGE_LIST} words`, hosts: large, job: load },
    {
      what: `ms to upload ${LARGE_LIST} words`,
      hosts: tiny,
      job: (host: Host) => host.upload(largeList(lists++), "add"),
    },
  ];
  const quiet: number[] = [];
  for (const { hosts, job } of jobs) quiet.push(await medianMs(hosts.slice(0, TRIES), job));
  let waiting = REVIEWS;
  const giveUp = new AbortController();
  const asking = games.map((id) =>
    fetch(`${server.url}api/games/${id}/analysis`, { signal: giveUp.signal }).then(() => waiting--),
  );
  const answered = Promise.allSettled(asking);
  await sleep(500);
  for (const [at, { what, hosts, job }] of jobs.entries()) {
    const [base = Number.NaN, measured] = [quiet[at], await medianMs(hosts.slice(TRIES), job)];
    yield {
      what,
      base,
      with: `${REVIEWS} reviews`,
      measured,
      ratio: measured / base,
      note: `${waiting} still waited`,
    };
  }
  giveUp.abort();
  await answered;
  await stop(server, []);
}

export const thinking: Measure = async function* ({ quick }) {
  yield* waits();
  yield* botMoves(quick ? 30 : 200);
};
