import { replay } from "@going-once/rules";
import { describe, expect, test } from "vitest";
import { databaseIn } from "../src/storage/sqlite/data-folder.ts";
import { openReadOnly } from "../src/storage/sqlite/schema.ts";
import { faultyStore } from "./testing/faulty-store.ts";
import { startTestServer, until } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";

const GAME = "letter-auction";
const LESSON = "bread cheese milk water apple grape lemon melon onion pasta salad toast sugar honey".split(
  " ",
);

/** Four pupils in two teams, with all the tiles dealt out, building words. */
async function buildingWords(options) {
  const server = await startTestServer(options);
  const teacher = await server.host(GAME, "Teacher");
  const { code, token } = teacher;
  const pupils = [];
  for (const name of ["Zoë", "Bo", "Cy", "Di"]) pupils.push(await server.join(code, name));
  await teacher.send({ type: "preset", game: GAME, preset: "class" });
  await teacher.send({ type: "make-teams", count: 2 });
  unwrap(
    await server.api.putWordList(code, token, new Blob([LESSON.join("\n")]), {
      mode: "add",
      name: "Food",
      preview: false,
    }),
  );
  expect(await teacher.send({ type: "start", match: 1 })).toBe("ok");
  await server.advance(10_000);
  expect(await teacher.move({ type: "end-auction" })).toBe("ok");
  const [zoe] = pupils;
  const mate = pupils.find((pupil) => pupil !== zoe && pupil.seen.hand.seat === zoe.seen.hand.seat);

  async function finish() {
    await teacher.send({ type: "end", match: 1 });
    return teacher.seen.room.match.review;
  }
  const report = (id, as = teacher) => server.api.report(code, as.token, id);
  return { server, teacher, pupils, zoe, mate, finish, report };
}

const nameOf = ({ seen }) => seen.roster.people.find(({ id }) => id === seen.you).name;

async function twoLetterWord({ seen, session }) {
  const { tiles } = seen.table.bidders[seen.hand.seat];
  const { words } = unwrap(await session.ask({ type: "two-letter-words" }));
  return words.find(([a, b]) => a !== b && tiles.includes(a) && tiles.includes(b));
}

describe("the teacher's report", () => {
  test("has scores, who entered each word, what was refused, and the lesson words that nobody made", async () => {
    const { server, teacher, pupils, zoe, mate, finish, report } = await buildingWords();
    const { seat } = zoe.seen.hand;
    for (const word of zoe.seen.hand.words) await zoe.move({ type: "break", word });
    const { tiles } = zoe.seen.table.bidders[seat];
    const pair = await twoLetterWord(zoe);
    const [junk, appealed] = [tiles.slice(0, 8), tiles.slice(0, 7)];
    expect(await zoe.move({ type: "word", word: junk.toLowerCase() })).toBe("not-in-dictionary");
    await zoe.move({ type: "word", word: junk });
    await mate.move({ type: "word", word: "shit" });
    await mate.move({ type: "word", word: "zzzz" });
    expect(await mate.move({ type: "appeal", word: appealed })).toBe("ok");
    await teacher.move({ type: "rule", appeal: 0, allow: false });
    expect(await mate.move({ type: "word", word: pair })).toBe("ok");
    await teacher.send({ type: "pause", match: 1, paused: true });
    expect(await zoe.move({ type: "word", word: "late" })).toBe("paused");
    const id = await finish();
    await teacher.send({ type: "rename", person: zoe.id, name: "Zoë B" });

    const { teams, lesson } = unwrap(await report(id));
    const { tally, words, commissions } = teacher.seen.table.phase;
    expect(teams.map(({ score }) => score)).toEqual(tally.scores);
    expect(teams.flatMap(({ people }) => people).sort()).toEqual(pupils.map(nameOf).sort());
    expect(teams[seat].words).toEqual([{ word: pair, score: 2, by: nameOf(mate), isLessonWord: false }]);
    expect(teams[seat].refused).toEqual([
      { word: junk, by: "Zoë B", code: "not-in-dictionary" },
      { word: "SHIT", by: nameOf(mate), code: "rude" },
      { word: "ZZZZ", by: nameOf(mate), code: "tiles-lacking" },
      { word: appealed, by: nameOf(mate), code: "not-in-dictionary" },
    ]);
    const dealt = commissions.flat().map(({ word }) => word);
    const unmade = LESSON.map((word) => word.toUpperCase()).filter((word) => !words.flat().includes(word));
    expect(lesson.unmade).toEqual(unmade.sort().map((word) => ({ word, dealt: dealt.includes(word) })));
    expect(JSON.stringify(unwrap(await server.api.game(id)))).not.toContain("ZZZZ");
  });

  test("alone says who entered a word: the public record has the team's move, and still replays", async () => {
    const { server, zoe, mate, finish, report } = await buildingWords();
    const { seat } = zoe.seen.hand;
    for (const word of zoe.seen.hand.words) await zoe.move({ type: "break", word });
    const word = await twoLetterWord(zoe);
    expect(await mate.move({ type: "word", word })).toBe("ok");
    const id = await finish();

    const record = unwrap(await server.api.game(id));
    expect(record.inputs.filter(({ move }) => move?.type === "word")).toEqual([
      { kind: "move", at: expect.any(Number), by: seat, move: { type: "word", word }, listed: true },
    ]);
    expect(JSON.stringify(record)).not.toContain('"person"');
    expect(replay(record).ok).toBe(true);
    expect(unwrap(await report(id)).teams[seat].words).toMatchObject([{ word, by: nameOf(mate) }]);
  });

  test("is for that game's teacher alone, even once a pupil hosts the room", async () => {
    const { server, teacher, zoe, finish, report } = await buildingWords({ limits: { reportsPerMinute: 2 } });
    const id = await finish();
    const screen = unwrap(await server.api.join(teacher.code, { screen: true }));
    const stranger = await server.host(GAME);
    await teacher.send({ type: "host", person: zoe.id });
    const codes = [];
    for (const as of [zoe, screen, stranger, { token: "" }, teacher, teacher, teacher])
      codes.push((await report(id, as)).code);
    expect(codes).toEqual([
      "host-only",
      "host-only",
      "unknown-token",
      "unknown-token",
      undefined,
      undefined,
      "too-fast",
    ]);
    expect((await report("another")).code).toBe("no-such-game");
  });

  test("keeps so many refused words a pupil, each stored before its refusal, and nobody else hears of one", async () => {
    const faulty = faultyStore();
    const { server, teacher, pupils, zoe, finish, report } = await buildingWords({
      limits: { refusedWordsKept: 2 },
      wrapStore: faulty.wrapStore,
    });
    const others = [teacher, ...pupils.slice(1)];
    const before = others.map(({ seen }) => seen);
    faulty.isFailing = true;
    expect(await zoe.move({ type: "word", word: "zzz" })).toBe("storage-failed");
    expect(others.every(({ seen }, at) => seen === before[at])).toBe(true);
    faulty.isFailing = false;
    await server.advance(10_000);

    const settled = others.map(({ seen }) => seen);
    for (const word of ["zzzz", "zzzzz", "zzzzzz"]) await zoe.move({ type: "word", word });
    expect(others.every(({ seen }, at) => seen === settled[at])).toBe(true);
    // As in a kill, nothing more is written.
    faulty.isFailing = true;
    await server.stop();
    faulty.isFailing = false;
    await until(teacher.session, ({ status }) => status === "offline");
    await server.start();
    await until(teacher.session, ({ status }) => status === "online");
    const { teams } = unwrap(await report(await finish()));
    expect(teams.flatMap(({ refused }) => refused.map(({ word }) => word))).toEqual(["ZZZZ", "ZZZZZ"]);
  });

  test("is not kept in a room that is no class", async () => {
    const server = await startTestServer();
    const [ann] = await server.table("hourglass", ["Ann", "Bo"]);
    await ann.send({ type: "end", match: 1 });
    expect((await server.api.report(ann.code, ann.token, ann.seen.room.match.review)).code).toBe(
      "no-such-game",
    );
    expect((await server.api.deleteRoom(ann.code, ann.token)).code).toBe("host-only");
  });
});

describe("deleting the room", () => {
  test("tells everyone, and leaves no row of it or of any of its games, however old", async () => {
    const { server, teacher, pupils, zoe, finish } = await buildingWords();
    const { code, token } = teacher;
    const first = await finish();
    for (let match = 2; match <= 22; match++) {
      unwrap(await teacher.session.send({ type: "start", match }));
      if (match < 22) unwrap(await teacher.session.send({ type: "end", match }));
    }
    expect(teacher.seen.room.history.map(({ id }) => id)).not.toContain(first);
    expect((await server.api.deleteRoom(code, zoe.token)).code).toBe("host-only");

    unwrap(await server.api.deleteRoom(code, token));
    for (const { session } of [teacher, ...pupils])
      expect(await until(session, ({ status, why }) => status === "refused" && why.key)).toBe(
        "client.no-such-room.deleted",
      );
    expect((await server.api.room(code)).code).toBe("no-such-room");
    expect((await server.api.game(first)).code).toBe("no-such-game");
    await server.stop();
    const db = openReadOnly(databaseIn(server.data));
    for (const table of ["rooms", "log", "snapshots", "games"])
      expect(db.prepare(`SELECT count(*) AS rows FROM ${table}`).all(), table).toEqual([{ rows: 0 }]);
    db.close();
  });

  test("is refused while the database fails, and the room carries on", async () => {
    const faulty = faultyStore();
    const { server, teacher } = await buildingWords({ wrapStore: faulty.wrapStore });
    faulty.isFailing = true;
    expect((await server.api.deleteRoom(teacher.code, teacher.token)).code).toBe("storage-failed");
    faulty.isFailing = false;
    expect(unwrap(await server.api.room(teacher.code)).phase).toBe("playing");
  });
});
