import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { eventually } from "../testing/eventually.ts";
import { select, usePostgres } from "./testing/services.ts";
import { openSite } from "./testing/site.ts";

const postgres = usePostgres();

const namesSeenBy = ({ seen }) => seen.roster.people.map(({ name }) => name);

test("any link works through any process, under a sub-path too, and sockets go to the room's own", async () => {
  const site = await openSite(postgres, { path: "/games" });
  for (const owner of [0, 1]) {
    const host = await site.roomOn(owner);
    const { api } = site.processes[1 - owner];
    expect(unwrap(await api.room(host.code))).toMatchObject({ host: "Ann", phase: "lobby" });
    const { token } = unwrap(await api.join(host.code, { name: "Bo" }));
    expect(await api.join(host.code, { name: "Bo" })).toMatchObject({ code: "name-taken" });
    const { publicAddress } = unwrap(await api.connect(host.code, token)).reservation.room;
    expect(`http://${publicAddress}`).toBe(`${site.url}p/${owner + 1}`);
    expect(namesSeenBy(await site.connect(host.code, token))).toEqual(["Ann", "Bo"]);
  }
  expect(Object.values(site.epochs())).toEqual([1, 1]);
  site.checkLogs();
});

test("a word list of over a megabyte passes nginx, and reaches a room in either process", async () => {
  const site = await openSite(postgres);
  const letters = (n) =>
    [...n.toString(26)].map((digit) => String.fromCharCode(65 + Number.parseInt(digit, 26)));
  const words = Array.from({ length: 26 ** 2 }, (_, n) => `AUCTIONEERING${letters(n).join("")}\n`);
  const file = new Blob([words.join("").repeat(100)]);
  expect(file.size).toBeGreaterThan(2 ** 20);
  for (const owner of [0, 1]) {
    const { code, token, session } = await site.roomOn(owner);
    unwrap(await site.api.putWordList(code, token, file, { mode: "add", name: "Ours", preview: false }));
    expect(unwrap(await session.ask({ type: "word", word: "AUCTIONEERINGZZ" })).listed).toBe(true);
  }
});

test("processes that are asked for a room at the same moment agree on one owner", async () => {
  const site = await openSite(postgres);
  for (let round = 0; round < 10; round++) {
    const { code } = unwrap(await site.api.openRoom({ game: "hourglass", name: "Ann" }));
    const names = ["Bo", "Cy", "Di", "Ed"];
    const joins = names.map((name, index) => site.processes[index % 2].api.join(code, { name }));
    for (const { token } of (await Promise.all(joins)).map(unwrap))
      expect(site.audit.admits(code, token)).toBe(true);
    expect(site.epochs()[code]).toBe(1);
  }
});

test("a join that was stored just as its process died is not made twice, nor refused", async () => {
  const site = await openSite(postgres);
  const host = await site.roomOn(0);
  const blocker = new pg.Client(site.database);
  await blocker.connect();
  onTestFinished(() => blocker.end());

  await blocker.query("BEGIN; SELECT FROM rooms FOR UPDATE");
  const joined = site.processes[1].api.join(host.code, { name: "Bo" });
  await eventually(() => select(site.database, "SELECT pid FROM pg_locks WHERE NOT granted")).toHaveLength(1);
  await site.processes[0].stop("SIGKILL");
  await blocker.query("COMMIT");

  const bo = await site.connect(host.code, unwrap(await joined).token);
  expect(namesSeenBy(bo)).toEqual(["Ann", "Bo"]);
  site.checkLogs();
});

test("a teacher reads a report and deletes the room through a process that does not run it", async () => {
  const site = await openSite(postgres);
  const teacher = await site.roomOn(0);
  const { code, token } = teacher;
  const { api } = site.processes[1];
  const people = [teacher];
  for (const name of ["Bo", "Cy"])
    people.push(await site.connect(code, unwrap(await api.join(code, { name })).token));
  for (const command of [
    { type: "preset", game: "hourglass", preset: "class" },
    { type: "make-teams", count: 2 },
    { type: "start", match: 1 },
    { type: "end", match: 1 },
  ])
    expect(await teacher.send(command)).toBe("ok");
  const { teams } = unwrap(await api.report(code, token, teacher.seen.room.match.review));
  expect(teams.flatMap((team) => team.people).sort()).toEqual(["Bo", "Cy"]);

  unwrap(await api.deleteRoom(code, token));
  for (const { session } of people)
    await eventually(() => session.snapshot.why?.key).toBe("client.no-such-room.deleted");
  for (const table of ["rooms", "log", "snapshots", "games"])
    expect(select(site.database, `SELECT * FROM ${table}`), table).toEqual([]);
  site.checkLogs();
});
