// Who waits for whom on the worker threads. These are the built server's threads, on which a test can hold a task up.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DEFAULT_LIMITS } from "@going-once/protocol";
import { times } from "@going-once/rules";
import { defaultDictionary, vocabulary } from "@going-once/words";
import { expect, onTestFinished, test } from "vitest";
import { startWorkerPool } from "../src/workers/pool.ts";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

const WORKER = new URL("../../../dist/server/worker.js", import.meta.url);
const KNOWN = vocabulary(defaultDictionary(), "everyday").words();
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

/** Too long to be built without a thread. Each number gives another. */
const longList = (number) => KNOWN.slice(number, number + 3000).join("\n");

/** Real threads. A task that is `held` waits on its thread until `letGo`. */
function startThreads(limits) {
  const folder = mkdtempSync(join(tmpdir(), "going-once-"));
  const entry = join(folder, "worker.mjs");
  writeFileSync(
    entry,
    `import { existsSync } from "node:fs";
     import { setTimeout as sleep } from "node:timers/promises";
     import runTask from "${WORKER}";
     export default async (task) => {
       while (existsSync(new URL(task.name, import.meta.url))) await sleep(10);
       return runTask(task);
     };`,
  );
  const pool = startWorkerPool(pathToFileURL(entry), { ...DEFAULT_LIMITS, ...limits });
  const [asked, live] = [[], []];
  onTestFinished(() => pool.close().then(() => rmSync(folder, { recursive: true })));
  return {
    run(lane, name, input) {
      asked.push(name);
      const task = pool.run(lane, name, input);
      if (lane === "rooms" || lane === "bots") live.push(task);
      return task;
    },
    liveWorkDone: () => Promise.allSettled(live.splice(0)),
    close: async () => {},
    count: (name) => asked.filter((other) => other === name).length,
    hold: (name) => writeFileSync(join(folder, name), ""),
    letGo: (name) => rmSync(join(folder, name)),
  };
}

/** A server on those threads, on which ID-1, ID-2 and so on are more games like the game ID. */
async function startThinking(limits = {}, data = undefined) {
  const threads = startThreads(limits);
  const wrapStore = (store) => {
    const readGame = store.readGame.bind(store);
    return Object.assign(store, { readGame: (id) => readGame(id.split("-")[0]) });
  };
  const server = await startTestServer({
    workers: threads,
    data,
    wrapStore,
    limits: { uploadsPerMinute: 1e6, ...limits },
  });
  const upload = ({ code, token }, text, preview = false) =>
    server.api.putWordList(code, token, new Blob([text]), { mode: "replace", name: "Ours", preview });

  async function roomWith(text) {
    const host = await server.host("letter-auction");
    if (text) unwrap(await upload(host, text));
    expect(await host.send({ type: "add-bot", level: "hard" })).toBe("ok");
    expect(await host.send({ type: "role", role: "auctioneer", to: null })).toBe("ok");
    expect(await host.send({ type: "options", game: "letter-auction", changes: { tiles: 10 } })).toBe("ok");
    return host;
  }

  async function finishedGame(text) {
    const host = await roomWith(text);
    for (const type of ["start", "end"]) expect(await host.send({ type, match: 1 })).toBe("ok");
    return { ...host, id: host.seen.room.match.review };
  }

  /** Starts their games, and waits until each bot has bid or passed. */
  async function untilBotsMove(hosts) {
    for (const host of hosts)
      expect(await host.send({ type: "start", match: host.seen.room.next.number })).toBe("ok");
    const hasMoved = ({ seen: { table } }) => (table.phase.bids?.[1] ?? table.sales[0] ?? null) !== null;
    // The clock waits for the bots, or it would sell the lot without them.
    const step = () => threads.liveWorkDone().then(() => server.advance(500));
    await eventually(() => step().then(() => hosts.every(hasMoved))).toBe(true);
  }

  const statuses = [];
  const review = (id) =>
    fetch(`${server.url}api/games/${id}/analysis`).then(({ status }) => statuses.push(status));
  return { server, threads, upload, roomWith, finishedGame, untilBotsMove, review, statuses };
}

test("rooms load, and their bots move, while reviews and an upload have yet to finish", async () => {
  const before = await startThinking();
  const game = await before.finishedGame();
  const withLongList = await before.finishedGame(longList(0));
  const stored = [await before.roomWith("cat\ndog"), withLongList];
  await before.server.stop();
  const { server, threads, upload, roomWith, untilBotsMove, review, statuses } = await startThinking(
    {},
    before.server.data,
  );

  threads.hold("analyse");
  threads.hold("readList");
  const waiting = times(6, (n) => review(`${game.id}-${n}`));
  await eventually(() => threads.count("analyse")).toBe(6);
  // This review wants the list that a room is about to load with.
  waiting.push(review(withLongList.id));
  const uploading = upload(await roomWith(), longList(1));
  await eventually(() => [threads.count("packList"), threads.count("readList")]).toEqual([1, 1]);

  const hosts = await Promise.all(stored.map(({ code, token }) => server.connect(code, token)));
  const listed = async ({ session }) => unwrap(await session.ask({ type: "word", word: "dog" })).listed;
  expect(await Promise.all(hosts.map(listed))).toEqual([true, false]);
  await untilBotsMove(hosts);
  expect(statuses).toEqual([]);

  threads.letGo("analyse");
  threads.letGo("readList");
  await Promise.all(waiting);
  expect(statuses).toEqual(times(7, () => 200));
  expect((await uploading).ok).toBe(true);
});

test("an upload is done while a flood of reviews waits, and only the reviews past their limit are turned away", async () => {
  const { server, threads, upload, roomWith, finishedGame, review, statuses } = await startThinking({
    waitingReviews: 32,
  });
  const { id } = await finishedGame();
  threads.hold("analyse");
  const waiting = times(39, (n) => review(`${id}-${n}`));
  await eventually(() => threads.count("analyse")).toBe(39);
  expect(unwrap(await upload(await roomWith(), longList(0))).words).toBe(3000);
  await eventually(() => statuses).toEqual(times(6, () => 503));

  threads.letGo("analyse");
  await Promise.all(waiting);
  // Being turned away is not remembered, and an answer is.
  statuses.length = 0;
  await Promise.all(times(39, (n) => review(`${id}-${n}`)));
  expect(statuses).toEqual(times(39, () => 200));
  expect(threads.count("analyse")).toBe(39 + 6);
  expect(server.log.filter(({ level }) => level >= 50)).toEqual([]);
});

test("a file, a list and a review that many ask for are each worked out once", async () => {
  const { threads, upload, roomWith, finishedGame, untilBotsMove, review, statuses } = await startThinking();
  const hosts = await Promise.all(times(3, () => roomWith(longList(0))));
  unwrap(await upload(hosts[0], longList(0), true));
  await untilBotsMove(hosts);
  const { id } = await finishedGame(longList(0));
  await Promise.all(times(8, () => review(id)));
  await review(id);
  expect(statuses).toEqual(times(9, () => 200));
  expect(["readList", "packList", "packLevels", "analyse"].map(threads.count)).toEqual([1, 1, 1, 1]);
});

test("however many rooms have lists of their own, none is built again for a bot's move", async () => {
  const { threads, roomWith, untilBotsMove } = await startThinking();
  const hosts = [];
  for (let n = 0; n < 18; n++) hosts.push(await roomWith(longList(n)));
  await untilBotsMove(hosts);
  expect(["packList", "packLevels"].map(threads.count)).toEqual([18, 18]);
});

test("a long list is refused once loaded rooms' lists fill their memory, until a room lets go of one", async () => {
  const { server, upload, roomWith } = await startThinking({ loadedListsBytes: 40_000 });
  const [first, second, third] = [await roomWith(longList(0)), await roomWith("cat\ndog"), await roomWith()];
  expect(await upload(second, longList(1))).toMatchObject({ code: "lists-full" });
  expect(unwrap(await second.session.ask({ type: "word", word: "dog" })).listed).toBe(true);
  unwrap(await upload(first, "cow\npig"));
  unwrap(await upload(second, longList(1)));
  expect(await upload(third, longList(2))).toMatchObject({ code: "lists-full" });
  second.session.close();
  await eventually(() => server.advance(61_000).then(() => upload(third, longList(2)))).toMatchObject({
    ok: true,
  });
});
