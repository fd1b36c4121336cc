import { times } from "@going-once/rules";
import { expect, test } from "vitest";
import { barOf } from "./tune.ts";

test("the music only ever quickens as time runs out, and a clock joins it", () => {
  const bars = times(11, (tenth) => barOf(0, tenth / 10));
  expect(bars.map(({ seconds }) => seconds)).toEqual(
    bars.map(({ seconds }) => seconds).sort((a, b) => b - a),
  );
  expect([bars[0].seconds, bars[10].seconds]).toEqual([2.5, 240 / 168]);
  expect([bars[0], bars[10]].map(({ notes }) => notes.some(([voice]) => voice === "noise"))).toEqual([
    false,
    true,
  ]);
});

test("every note of the tune can be heard, and starts within its bar", () => {
  for (const { notes, seconds } of [0, 0.6, 1].flatMap((tension) =>
    times(24, (bar) => barOf(bar, tension)),
  )) {
    expect(notes.filter(([, hertz, start]) => !(hertz > 60 && hertz < 8000 && start < seconds))).toEqual([]);
  }
});
