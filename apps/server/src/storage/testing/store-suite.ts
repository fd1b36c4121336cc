// What every store must do. Each kind of database runs this one suite.
import { describe, expect, onTestFinished, test } from "vitest";

const NEVER = { rooms: 0, games: 0, unusedLists: 0 };
const ROOMY = 1e9;

const bodies = async (store, code) => (await store.readLog(code, 0)).map(({ body }) => body);
const game = (id, wordList = null) => ({ id, record: `record of ${id}`, wordList });

/** A commit by the first owner of a room that `owned` has made. */
const commit = (code, fields = {}) => ({ code, epoch: 1, at: 10, length: 1, entries: ["one"], ...fields });

async function owned(store, ...codes) {
  for (const code of codes) {
    await store.createRoom(code, 1, ["open"]);
    await store.claimRoom(code, 0, "first");
  }
  return store;
}

async function expireAll(store, before) {
  while ((await store.expire({ ...NEVER, ...before })) > 0);
}

/**
 * `newDatabase` is called inside each test. It makes an empty database, and returns a function that
 * opens a store on it. Either may be asynchronous. The suite closes the stores, one before the next.
 */
export function storeSuite(newDatabase) {
  async function fresh(...codes) {
    const open = await newDatabase();
    let store = await open();
    onTestFinished(() => store.close());
    const reopen = async () => {
      await store.close();
      store = await open();
      return store;
    };
    return { store: await owned(store, ...codes), reopen };
  }

  test("a deleted room goes at once with its games, takes no commit, frees its code, and harms no other", async () => {
    const { store, reopen } = await fresh("A", "B");
    const [snapshot, gamePeople] = [{ length: 2, body: "state" }, [{ id: "G", people: "names" }]];
    await store.commit(commit("B", { games: [game("H")] }));
    await store.commit(commit("A", { games: [game("G")], snapshot }));
    await store.commit(commit("A", { length: 2, gamePeople }));
    await store.commitCrowd({ code: "A", epoch: 1, rows: [{ person: 1, body: "rack" }], removed: [] });
    await store.deleteRoom("A", ["G"]);
    const left = [
      store.findRoom("A"),
      store.readSnapshot("A"),
      store.readGame("G"),
      store.readGamePeople("G"),
    ];
    expect(await Promise.all(left)).toEqual([null, null, null, null]);
    expect([await bodies(store, "A"), await store.readCrowd("A")]).toEqual([[], []]);
    expect(await store.commit(commit("A", { length: 3 }))).toBe(false);

    const again = await reopen();
    await again.deleteRoom("A", ["G"]);
    expect(await again.createRoom("A", 20, ["anew"])).toBe(true);
    expect([await bodies(again, "A"), await bodies(again, "B")]).toEqual([["anew"], ["open", "one"]]);
    expect(await again.readGame("H")).toBe("record of H");
  });

  test("a game's people are written over by each rename, and go when the game does", async () => {
    const { store } = await fresh("A");
    await store.commit(commit("A", { games: [game("G")] }));
    expect(await store.readGamePeople("G")).toBeNull();
    const rename = (length, people) =>
      store.commit(commit("A", { length, gamePeople: ["G", "expired"].map((id) => ({ id, people })) }));
    await rename(2, "first");
    await rename(3, "second");
    expect([await store.readGamePeople("G"), await store.readGamePeople("expired")]).toEqual([
      "second",
      null,
    ]);
    await expireAll(store, { games: 11 });
    expect(await store.readGamePeople("G")).toBeNull();
  });

  describe("rooms", () => {
    test("a new room has its entries and no owner, and an unknown one has nothing", async () => {
      const { store } = await fresh();
      expect(await store.createRoom("A", 1, ["open", "start"])).toBe(true);
      expect(await store.findRoom("A")).toEqual({ epoch: 0, colyseusId: null });
      expect(await bodies(store, "A")).toEqual(["open", "start"]);
      expect(await store.readSnapshot("A")).toBeNull();
      expect(await store.findRoom("B")).toBeNull();
      expect(await store.readLog("B", 0)).toEqual([]);
    });

    test("of two rooms that want one code, one gets it whole", async () => {
      const { store } = await fresh();
      const logs = [["first"], ["second", "more"]];
      const made = await Promise.all(logs.map((entries) => store.createRoom("A", 1, entries)));
      expect(made.toSorted()).toEqual([false, true]);
      expect(await bodies(store, "A")).toEqual(logs[made.indexOf(true)]);
    });

    test("a log is read in order from any place, with its text and times of any size", async () => {
      const { store } = await fresh("A");
      const entries = Array.from({ length: 120 }, (_, n) => JSON.stringify(`${n} '"\\ \0 é 👏 $1 ? {}`));
      expect(await store.commit(commit("A", { entries, at: 4_000_000_000_000 }))).toBe(true);
      expect(await bodies(store, "A")).toEqual(["open", ...entries]);
      expect(await store.readLog("A", 120)).toEqual([{ place: 120, body: entries[119] }]);
      expect(await store.readLog("A", 121)).toEqual([]);
    });

    test("the latest snapshot is kept, and needs no entries with it", async () => {
      const { store } = await fresh("A");
      await store.commit(commit("A", { snapshot: { length: 1, body: "old" } }));
      const snapshot = { length: 2, body: "new" };
      expect(await store.commit(commit("A", { length: 2, entries: [], snapshot }))).toBe(true);
      expect(await store.readSnapshot("A")).toEqual(snapshot);
    });

    test("everything is there when the database is opened again, a commit under way included", async () => {
      const { store, reopen } = await fresh("A");
      await store.saveWordList("list", "OX", 1, ROOMY);
      const snapshot = { length: 2, body: "state" };
      const underWay = store.commit(commit("A", { snapshot, games: [game("g")] }));
      const again = await reopen();
      expect(await underWay).toBe(true);
      expect(await again.findRoom("A")).toEqual({ epoch: 1, colyseusId: "first" });
      expect(await bodies(again, "A")).toEqual(["open", "one"]);
      expect(await again.readSnapshot("A")).toEqual(snapshot);
      expect(await again.readGame("g")).toBe("record of g");
      expect(await again.readWordList("list")).toBe("OX");
      await expect(again.check()).resolves.toBeUndefined();
    });
  });

  describe("epochs", () => {
    test("of several who claim one epoch, one wins", async () => {
      const { store } = await fresh("A");
      const rivals = ["x", "y", "z"];
      const won = await Promise.all(rivals.map((id) => store.claimRoom("A", 1, id)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.findRoom("A")).toEqual({ epoch: 2, colyseusId: rivals[won.indexOf(true)] });
      expect(await store.claimRoom("B", 0, "x")).toBe(false);
    });

    test.each([
      ["entries", { entries: ["stale"] }],
      ["a snapshot", { entries: [], snapshot: { length: 1, body: "stale" } }],
      ["a game", { entries: [], games: [game("g")] }],
      ["a word list", { entries: [], wordList: "list" }],
    ])("a stale owner cannot write %s", async (_, fields) => {
      const { store } = await fresh("A");
      await store.claimRoom("A", 1, "second");
      expect(await store.commit(commit("A", fields))).toBe(false);
      expect(await store.readSnapshot("A")).toBeNull();
      expect(await store.readGame("g")).toBeNull();
      expect(await store.commit(commit("A", { epoch: 2 }))).toBe(true);
      expect(await bodies(store, "A")).toEqual(["open", "one"]);
    });

    test("a commit that crosses a claim is in the new owner's log, or is refused", async () => {
      const codes = Array.from({ length: 20 }, (_, n) => `R${n}`);
      const { store } = await fresh(...codes);
      const cross = async (code) => {
        const committed = store.commit(commit(code));
        await store.claimRoom(code, 1, "second");
        expect(await bodies(store, code)).toEqual((await committed) ? ["open", "one"] : ["open"]);
      };
      await Promise.all(codes.map(cross));
    });
  });

  describe("the crowd", () => {
    const row = (person, body = `of ${person} '"\\ é 👏`) => ({ person, body });
    const crowd = (code, rows, fields = {}) => ({ code, epoch: 1, rows, removed: [], ...fields });

    test("has a row a person, which outlasts the store, and goes with its room", async () => {
      const { store, reopen } = await fresh("A", "B");
      await store.commitCrowd(crowd("A", [row(1), row(2), row(3)]));
      await store.commitCrowd(crowd("B", [row(1), row(2)]));
      expect(await store.commitCrowd(crowd("A", [row(3, "new")], { removed: [1, 9] }))).toBe(true);
      await store.commit(commit("B", { at: 99 }));
      const again = await reopen();
      expect(await again.readCrowd("A")).toEqual([row(2), row(3, "new")]);
      await expireAll(again, { rooms: 50 });
      expect([await again.readCrowd("A"), await again.readCrowd("B")]).toEqual([[], [row(1), row(2)]]);
      expect(await again.commitCrowd(crowd("A", [row(1)]))).toBe(false);
    });

    test("is not changed by a stale owner", async () => {
      const { store } = await fresh("A");
      await store.commitCrowd(crowd("A", [row(1)]));
      await store.claimRoom("A", 1, "second");
      expect(await store.commitCrowd(crowd("A", [row(2)], { removed: [1] }))).toBe(false);
      expect(await store.readCrowd("A")).toEqual([row(1)]);
    });
  });

  describe("commits", () => {
    test("an entry is never written over", async () => {
      const { store } = await fresh("A");
      await store.commit(commit("A"));
      const again = commit("A", { entries: ["other", "more"] });
      expect(await store.commit(again).catch(() => false)).toBe(false);
      expect(await bodies(store, "A")).toEqual(["open", "one"]);
    });

    test("one that fails leaves nothing, and harms no other that was asked for with it", async () => {
      const { store } = await fresh("A", "B", "C", "D");
      const snapshot = { length: 2, body: "state" };
      const outcomes = await Promise.allSettled([
        store.commit(commit("A")),
        store.commit(commit("B", { snapshot, games: [game("twice"), game("twice")] })),
        store.commit(commit("C", { epoch: 0 })),
        store.commit(commit("D")),
      ]);
      expect(outcomes.map(({ value, status }) => value ?? status)).toEqual([true, "rejected", false, true]);
      expect(await bodies(store, "B")).toEqual(["open"]);
      expect(await store.readSnapshot("B")).toBeNull();
      expect(await store.readGame("twice")).toBeNull();
      expect(await store.commit(commit("B"))).toBe(true);
      for (const code of ["A", "B", "D"]) expect(await bodies(store, code)).toEqual(["open", "one"]);
    });
  });

  describe("word lists", () => {
    test("lists stop at the limit, and one that is already there costs nothing", async () => {
      const { store } = await fresh();
      expect(await store.saveWordList("a", "GAVEL", 1, 8)).toBe(true);
      expect(await store.saveWordList("b", "LOTS", 1, 8)).toBe(false);
      expect(await store.saveWordList("c", "BID", 1, 8)).toBe(true);
      expect(await store.saveWordList("a", "GAVEL", 2, 8)).toBe(true);
      expect(await store.readWordList("b")).toBeNull();
    });
  });

  describe("expiry", () => {
    test("a room goes by its last entry, with its log and snapshot, and its code is free again", async () => {
      const { store } = await fresh("OLD", "NEW");
      await store.commit(commit("OLD", { at: 99, snapshot: { length: 2, body: "state" } }));
      await store.commit(commit("NEW", { at: 100 }));
      await expireAll(store, { rooms: 100 });
      expect(await store.findRoom("OLD")).toBeNull();
      expect(await store.readSnapshot("OLD")).toBeNull();
      expect(await bodies(store, "NEW")).toEqual(["open", "one"]);
      expect(await store.commit(commit("OLD", { length: 2 }))).toBe(false);
      expect(await store.createRoom("OLD", 200, ["anew"])).toBe(true);
      expect(await bodies(store, "OLD")).toEqual(["anew"]);
    });

    test("a game outlives its room, and then goes by its own age", async () => {
      const { store } = await fresh("A");
      await store.commit(commit("A", { games: [game("g")] }));
      await expireAll(store, { rooms: 100, games: 10 });
      expect(await store.findRoom("A")).toBeNull();
      expect(await store.readGame("g")).toBe("record of g");
      await expireAll(store, { games: 11 });
      expect(await store.readGame("g")).toBeNull();
    });

    test("a word list stays while it is new, or a room or a game uses it", async () => {
      const { store } = await fresh("A");
      const ids = ["room's", "game's", "dropped", "saved again"];
      const left = async () => (await Promise.all(ids.map((id) => store.readWordList(id)))).filter(Boolean);
      for (const id of ids) await store.saveWordList(id, id, 1, ROOMY);
      await store.saveWordList("saved again", "saved again", 50, ROOMY);
      await store.commit(commit("A", { wordList: "dropped" }));
      await store.commit(commit("A", { length: 2, wordList: "room's", games: [game("g", "game's")] }));
      await store.commit(commit("A", { length: 3 }));
      await expireAll(store, { unusedLists: 50 });
      expect(await left()).toEqual(["room's", "game's", "saved again"]);
      await store.commit(commit("A", { length: 4, wordList: null }));
      await expireAll(store, { unusedLists: 51 });
      expect(await left()).toEqual(["game's"]);
      await expireAll(store, { games: 100, unusedLists: 51 });
      expect(await left()).toEqual([]);
    });

    test("any number of old rooms go", async () => {
      const { store } = await fresh();
      const codes = Array.from({ length: 130 }, (_, n) => `R${n}`);
      for (const code of codes) await store.createRoom(code, 1, ["open"]);
      await expireAll(store, { rooms: 2 });
      for (const code of codes) expect(await store.findRoom(code)).toBeNull();
    });
  });
}
