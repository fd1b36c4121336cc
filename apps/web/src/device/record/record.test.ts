import { times } from "@going-once/rules";
import { encode } from "uqr";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { streakOf } from "../daily.ts";
import { makeRecordFile, readRecordFile } from "./file.ts";
import { recordForLink, recordInLink } from "./link.ts";
import { mergeRecords } from "./merge.ts";
import { gamesIn, recordSchema, standingIn, totalsOf } from "./record.ts";
import { judge, myBelongings, takeIn } from "./stored.ts";
import { daysUpTo, played, recordOf } from "./testing/records.ts";

const TODAY = "2026-12-30";
const letters = (record) => standingIn(record, "letter-auction");

function newDevice() {
  const kept = new Map();
  vi.stubGlobal("navigator", {});
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  });
  return kept;
}
beforeEach(() => void newDevice());

const finish = (game) => judge(game.id, game);

describe("a record", () => {
  test("keeps totals and bests for good, and only the latest scores", () => {
    const first = played(0, {
      score: 99,
      won: true,
      bestWord: { word: "AUCTION", points: 21 },
      beat: "easy",
    });
    const rest = times(79, (at) => played(at + 1, { won: at < 9, bestWord: { word: "OX", points: 2 } }));
    const standing = letters(recordOf([first, ...rest]));
    expect(totalsOf(standing)).toEqual({ games: 80, wins: 10 });
    expect(standing).toMatchObject({ bestScore: 99, bestWord: first.bestWord, beaten: ["easy"] });
    expect(standing.scores.map(({ score }) => score)).toEqual(rest.slice(-50).map(({ score }) => score));
  });

  test("has a best score below zero, if that is all there is", () => {
    expect(letters(recordOf([played(0, { score: -4 }), played(1, { score: -9 })])).bestScore).toBe(-4);
  });

  test("merges with a copy that went its own way, in either order and any number of times", () => {
    const shared = recordOf(times(60, played));
    const phone = recordOf([played(60), played(61)], "phone", shared);
    // The laptop is shown the tally of a game that the phone has counted.
    const laptop = recordOf([played(59), played(62)], "laptop", shared);
    const merged = mergeRecords(phone, laptop);
    expect(gamesIn(merged)).toBe(63);
    for (const again of [
      mergeRecords(laptop, phone),
      mergeRecords(merged, shared),
      mergeRecords(phone, merged),
    ])
      expect(again).toEqual(merged);
    expect(recordSchema.parse(merged)).toEqual(merged);
  });
});

describe("a device", () => {
  test("counts a game once, however often its tally is shown", () => {
    for (const number of [0, 1, 0, 1]) finish(played(number));
    judge(played(2).id, null);
    finish(played(2));
    expect(gamesIn(myBelongings().record)).toBe(2);
  });

  test.each([
    ["was cleared", (kept) => kept.clear()],
    ["lost only its record", (kept) => kept.set("going-once:record", "{")],
  ])("whose storage %s adds its new games to its old file's", (_, harm) => {
    const kept = newDevice();
    for (const game of times(3, played)) finish(game);
    const saved = myBelongings();
    harm(kept);
    finish(played(3));
    expect([takeIn(saved).games, takeIn(saved).games, gamesIn(myBelongings().record)]).toEqual([3, 0, 4]);
  });

  test("is told of each daily result that a file adds, finishes or replaces", () => {
    const days = daysUpTo(TODAY, 4);
    const [, begun, here, kept] = days;
    const other = (day, later) => ({ ...day, room: "OTHERS", startedAt: day.startedAt + later });
    takeIn({ record: {}, daily: [{ ...begun, result: undefined }, other(here, 1), other(kept, -1)] });
    expect(takeIn({ record: {}, daily: days })).toEqual({ games: 0, days: 2, replaced: 1 });
    expect(takeIn({ record: {}, daily: days })).toEqual({ games: 0, days: 0, replaced: 0 });
  });

  test("asks the browser to keep its storage at its third game", () => {
    const persist = vi.fn(async () => true);
    vi.stubGlobal("navigator", { storage: { persist } });
    const asked = times(4, (number) => {
      finish(played(number));
      return persist.mock.calls.length;
    });
    expect(asked).toEqual([0, 0, 1, 1]);
  });
});

describe("a file", () => {
  const mine = {
    record: recordOf([played(0, { bestWord: { word: "AÑO", points: 6 } }), played(1), played(2)]),
    daily: daysUpTo(TODAY, 2),
  };
  const edited = async (edit) => readRecordFile(new Blob([edit(await makeRecordFile(mine).text())]));

  test("comes back whole, however an editor saves its lines and accents", async () => {
    const read = await edited((text) => `\uFEFF${text.normalize("NFD").replaceAll("\n", "\r\n")}`);
    expect(read).toMatchObject({ ok: true, value: mine });
  });

  test.each([
    ["not-a-record", () => ""],
    ["not-a-record", () => "GAVEL\nOX"],
    ["not-a-record", () => "[]"],
    ["a-game", () => '{"format":2,"seed":"00","inputs":[]}'],
    ["too-large", (text) => text.padEnd(5e6)],
    ["cut-short", (text) => text.slice(0, -20)],
    ["newer", (text) => text.replace('"version": 1', '"version": 2')],
    ["damaged", (text) => text.replace(/"wins": \d+/, '"wins": 4')],
    ["damaged", (text) => text.replace('"en"', '"EN"')],
    ["damaged", (text) => text.replace(TODAY, "2026-02-30")],
  ])("is refused as %s", async (code, edit) => {
    expect(await edited(edit)).toMatchObject({ ok: false, code });
  });
});

describe("a link", () => {
  const ROOM = `https://games.example/going-once/r/BCDFGH#move=${"0f".repeat(32)}`;

  test("carries a small record whole, and nothing when there is none", () => {
    const mine = { record: recordOf(times(12, played)), daily: daysUpTo(TODAY, 4) };
    expect(recordInLink(`#move=0f&${recordForLink(mine).text}`)).toMatchObject({ value: mine });
    expect([recordForLink({ record: {}, daily: [] }), recordInLink("#move=0f")]).toEqual([null, null]);
  });

  test("carries a year's totals, bests and streak in a QR code that is no finer than 109 squares", () => {
    const game = (at) => played(at, { game: at % 3 ? "letter-auction" : "hourglass", beat: "medium" });
    const record = ["phone1", "laptop", "tablet"].reduce(
      (from, device, turn) =>
        recordOf(
          times(150, (at) => game(150 * turn + at)),
          device,
          from,
        ),
      {},
    );
    const mine = { record, daily: daysUpTo(TODAY, 365) };
    const link = `${ROOM}&${recordForLink(mine).text}`;
    expect(encode(link, { border: 0 }).size).toBeLessThanOrEqual(109);

    takeIn(recordInLink(link).value);
    const moved = myBelongings();
    expect(streakOf(moved.daily, TODAY)).toEqual({ current: 365, best: 365 });
    expect({ ...letters(moved.record), scores: [] }).toEqual({
      ...mergeRecords(record, {})["letter-auction"],
      scores: [],
    });
    // The file then fills in what the link left out.
    expect(takeIn(mine)).toEqual({ games: 0, days: 0, replaced: 0 });
    expect(myBelongings()).toEqual(mine);
  });

  test("says when the earliest days are left out, and keeps a score below zero", () => {
    const daily = daysUpTo(TODAY, 1500).map((day) => ({
      ...day,
      result: { ...day.result, score: day.result.score - 20 },
    }));
    const { text, hasEveryDay } = recordForLink({ record: {}, daily });
    const scores = (days) => days.slice(-300).map(({ date, result }) => [date, result.score, result.won]);
    expect([hasEveryDay, scores(recordInLink(`#${text}`).value.daily)]).toEqual([false, scores(daily)]);
  });

  test("that is cut short or changed is refused", () => {
    const { text: part } = recordForLink({ record: recordOf(times(12, played)), daily: [] });
    for (const bad of [
      part.slice(0, -9),
      `${part.slice(0, -40)}.1`,
      `${part.slice(0, -1)}2`,
      "record=AAAA.1",
      "record=",
    ])
      expect(recordInLink(`#${bad}`), bad).toMatchObject({ code: "bad-link" });
  });
});
