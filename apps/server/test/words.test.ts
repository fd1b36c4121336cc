import { wordsScore } from "@going-once/rules/letter-auction";
import { describe, expect, test } from "vitest";
import { startTestServer, until } from "./testing/test-server.ts";
import { rig } from "./testing/twins.ts";
import { unwrap } from "./testing/unwrap.ts";
import { call, verdict } from "./testing/wire.ts";

const GAME = "letter-auction";
const listed = async ({ session }, words) => {
  const replies = await Promise.all(words.map((word) => session.ask({ type: "word", word })));
  return words.filter((_, index) => unwrap(replies[index]).listed);
};

async function openRoom() {
  const server = await startTestServer();
  const ann = await server.host(GAME);
  async function upload(query, body) {
    const headers = { authorization: `Bearer ${ann.token}` };
    const reply = await call(server.url, "PUT", `api/rooms/${ann.code}/word-list?${query}`, {
      body,
      headers,
    });
    await server.settle();
    return reply;
  }

  /** Two bots of this level are dealt the same tiles, and make their words. Resolves to the review's id. */
  async function botsPlay(level, rack) {
    const deck = [...rack].map((letter) => letter + letter).join("");
    rig(GAME, (state) => ({ ...state, deck, table: { ...state.table, unsold: [...deck].sort().join("") } }));
    for (const command of [
      { type: "add-bot", level },
      { type: "add-bot", level },
      { type: "gavel", to: ann.id },
      { type: "options", game: GAME, changes: { clock: "none" } },
      { type: "start", match: 1 },
    ])
      expect(await ann.send(command)).toBe("ok");
    await ann.move({ type: "end-auction" });
    await server.advance(120_000);
    expect(ann.seen.table.phase.name).toBe("tally");
    return ann.seen.room.match.review;
  }
  return { server, ann, upload, botsPlay };
}

describe("a word list", () => {
  const WORDS = ["gavel", "zorp", "cafe", "blix"];

  test("adds to the dictionary, replaces it, or is dropped, for its own room only", async () => {
    const { server, ann, upload } = await openRoom();
    const other = await server.host(GAME);
    expect((await upload("name=Ours", "Zorp\r\ncafé\r\n")).json).toMatchObject({ words: 2, warning: null });
    expect(ann.seen.room.wordList).toMatchObject({ name: "Ours", mode: "add", words: 2 });
    expect(await listed(ann, WORDS)).toEqual(["gavel", "zorp", "cafe"]);
    expect(await listed(other, WORDS)).toEqual(["gavel", "cafe"]);

    expect((await upload("mode=replace", "blix\nqo")).json.warning).toMatch(/only 2 words/);
    expect(await listed(ann, WORDS)).toEqual(["blix"]);
    expect(unwrap(await ann.session.ask({ type: "two-letter-words" })).words).toEqual(["QO"]);

    await ann.send({ type: "drop-word-list" });
    expect(await listed(ann, WORDS)).toEqual(["gavel", "cafe"]);
  });

  test("stays as it was after a preview, and after a refusal that names the cause", async () => {
    const { ann, upload } = await openRoom();
    await upload("mode=replace", "zorp\nqo");
    const { json } = await upload("mode=replace&preview=true", "blix\nr2d2\ngavel");
    expect(json).toMatchObject({ words: 2, sample: ["BLIX", "GAVEL"] });
    expect(json.skipped).toEqual([
      { line: 2, text: "r2d2", why: "has digits", key: "list.skipped.digits", params: {} },
    ]);
    expect(json.warning).toBe(
      "With only 2 words in the dictionary, few racks will make any. Add them instead?",
    );
    expect(verdict(await upload("", "%PDF-1.7\nblix"))).toBe("400 pdf");
    expect(verdict(await upload("", ""))).toBe("400 empty");
    expect(verdict(await upload("", Buffer.alloc(8 * 1024 * 1024 + 1, "ox\n")))).toBe("413 too-large");
    expect(await listed(ann, WORDS)).toEqual(["zorp"]);
  });

  test("is read from the column that the host picks in the preview", async () => {
    const { ann, upload } = await openRoom();
    const table = "English,French\nbread,pain\ncheese,fromage";
    const { json } = await upload("preview=true", table);
    expect(json).toMatchObject({ sample: ["BREAD", "CHEESE"], layout: { text: "column 1 of a table" } });
    expect(json.columns.choices.map(({ heading }) => heading)).toEqual(["English", "French"]);
    await upload("mode=replace&column=2", table);
    expect(await listed(ann, ["bread", "fromage"])).toEqual(["fromage"]);
    expect(verdict(await upload("column=3", table))).toBe("400 no-such-column");
    expect(verdict(await upload("column=0", table))).toBe("400 malformed");
  });

  test("outlives a restart", async () => {
    const { server, ann, upload } = await openRoom();
    await upload("mode=replace", "zorp\nqo");
    await server.stop();
    await until(ann.session, ({ status }) => status === "offline");
    await server.start();
    await until(ann.session, ({ status }) => status === "online");
    expect(await listed(ann, WORDS)).toEqual(["zorp"]);
  });

  test("is what the bots play from, and what the review searches, even once the room has dropped it", async () => {
    const { server, ann, upload, botsPlay } = await openRoom();
    await upload("mode=replace", "zorpa\nqo");
    const review = await botsPlay("hard", "ZORPA");
    expect(ann.seen.table.phase.words).toEqual([["ZORPA"], ["ZORPA"]]);
    await ann.send({ type: "drop-word-list" });
    const { json } = await call(server.url, "GET", `api/games/${review}/analysis`);
    expect(json.best).toMatchObject([{ words: ["ZORPA"] }, { words: ["ZORPA"] }]);
  });
});

test("a slur with no innocent sense cannot be played, drafted or put to the table, with the family switch off", async () => {
  const server = await startTestServer();
  const [, bo] = await server.table(GAME, ["Ann", "Bo", "Cy"]);
  for (const type of ["draft", "word", "appeal"])
    expect(await bo.session.send({ type: "move", match: 1, move: { type, word: "wetback" } })).toMatchObject({
      code: "rude",
      key: "room.rude.slur",
    });
  expect(await listed(bo, ["wetback", "chink"])).toEqual(["chink"]);
});

describe("the family switch", () => {
  test("refuses rude names, chat and words while it is on, and only those", async () => {
    const server = await startTestServer();
    const [ann, bo] = await server.table(GAME, ["Ann", "Bo", "Cy"]);
    const attempts = async (name, word) => [
      (await server.api.join(ann.code, { name })).code ?? "ok",
      await bo.send({ type: "rename", person: bo.id, name: `${name} 2` }),
      await bo.send({ type: "chat", text: `oh ${name}` }),
      await bo.move({ type: "draft", word }),
      (await listed(bo, [word])).length === 1 ? "ok" : "rude",
    ];
    await ann.send({ type: "switch", name: "family", on: true });
    expect(await attempts("sh!t", " Shit")).toEqual(Array(5).fill("rude"));
    for (const type of ["word", "appeal"]) expect(await bo.move({ type, word: "shit" })).toBe("rude");
    expect(await attempts("Scunthorpe", "cockpit")).toEqual(Array(5).fill("ok"));
    await ann.send({ type: "switch", name: "family", on: false });
    expect(await attempts("sh!t", "shit")).toEqual(Array(5).fill("ok"));
  });

  test("does not leave a hard bot stuck on a rude word", async () => {
    const { ann, botsPlay } = await openRoom();
    await ann.send({ type: "switch", name: "family", on: true });
    await botsPlay("hard", "BITCH");
    // The most that these tiles make without it.
    for (const words of ann.seen.table.phase.words) expect(wordsScore(words)).toBe(6);
  });
});
