import { afterEach, beforeEach, expect, test, vi } from "vitest";
import {
  addDays,
  type FirstTry,
  firstTries,
  firstTriesSchema,
  mergeTries,
  noteTry,
  streakOf,
  today,
} from "./daily.ts";

const RESULT = { score: 30, won: true, early: false, review: "r" };
const DAY = { date: "2026-03-29", language: "en" };

function tried(date: string, changes: Partial<FirstTry> = {}): FirstTry {
  return { date, language: "en", startedAt: 1, onTheDay: true, room: "A", result: RESULT, ...changes };
}

beforeEach(() => firstTries.set([]));
afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

test.each([
  ["Pacific/Kiritimati", "2026-03-28T10:00Z", "2026-03-29"],
  ["Pacific/Pago_Pago", "2026-03-29T10:59Z", "2026-03-28"],
  // This day has 23 hours, and the next case's has 25.
  ["Europe/Paris", "2026-03-29T22:00Z", "2026-03-30"],
  ["America/New_York", "2026-11-02T04:59Z", "2026-11-01"],
])("in %s at %s it is %s, and the days on each side are its neighbours", (zone, time, date) => {
  vi.stubEnv("TZ", zone);
  expect(today(new Date(time))).toBe(date);
  const days = [-1, 0, 1].map((step) => addDays(date, step));
  expect(new Set(days).size).toBe(3);
  expect(
    streakOf(
      days.map((day) => tried(day)),
      addDays(date, 1),
    ),
  ).toEqual({ current: 3, best: 3 });
});

test("a streak stands until a whole day is missed, over the end of a year", () => {
  const tries = ["2026-12-30", "2026-12-31", "2027-01-01"].map((date) => tried(date));
  expect(streakOf(tries, "2027-01-02")).toEqual({ current: 3, best: 3 });
  expect(streakOf(tries, "2027-01-03")).toEqual({ current: 0, best: 3 });
});

test.each([{ onTheDay: false }, { result: undefined }, { result: { ...RESULT, early: true } }])(
  "a try with %j does not fill a gap",
  (changes) => {
    const tries = [tried("2026-03-27"), tried("2026-03-28", changes), tried("2026-03-29")];
    expect(streakOf(tries, "2026-03-29")).toEqual({ current: 1, best: 1 });
  },
);

test("two languages on one date are one day of a streak", () => {
  expect(streakOf([tried(DAY.date), tried(DAY.date, { language: "fr" })], DAY.date).current).toBe(1);
});

test("only the first room's first result is kept", () => {
  vi.setSystemTime(new Date(2026, 2, 29, 23, 59));
  noteTry(DAY, "A");
  vi.setSystemTime(new Date(2026, 2, 30, 0, 2));
  noteTry(DAY, "B", { ...RESULT, score: 99 });
  noteTry(DAY, "A", RESULT);
  noteTry(DAY, "A", { ...RESULT, score: 50 });
  expect(firstTries.get()).toMatchObject([{ room: "A", onTheDay: true, result: RESULT }]);
});

test("of two devices' tries at one deal, the earlier stands", () => {
  mergeTries([tried("2026-03-29", { startedAt: 5 }), tried("2026-03-30", { startedAt: 5 })]);
  mergeTries([
    tried("2026-03-29", { startedAt: 9, room: "B" }),
    tried("2026-03-30", { startedAt: 2, room: "B" }),
  ]);
  expect(firstTries.get().map(({ room }) => room)).toEqual(["A", "B"]);
});

test.each(["", "2026-02-30", "yesterday", "2026-3-9"])("%j is not taken as a date", (date) => {
  expect(firstTriesSchema.safeParse([tried(date)]).success).toBe(false);
});
