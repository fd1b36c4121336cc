import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ServerClock } from "./server-clock.ts";

let serverTime: number;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["performance", "Date"] });
  serverTime = 1_800_000_000_000;
});
afterEach(() => vi.useRealTimers());

function pass(ms: number) {
  vi.advanceTimersByTime(ms);
  serverTime += ms;
}

/** A clock whose first reading took this long to arrive. */
function welcomed(lag: number) {
  const clock = new ServerClock();
  clock.set(serverTime - lag);
  return clock;
}

/** Gives the clock's error after a ping that takes this long each way. */
function ping(clock: ServerClock, out: number, back: number) {
  const sent = performance.now();
  pass(out + back);
  clock.correct(sent, serverTime - back);
  return clock.now() - serverTime;
}

test("a device whose date is ten minutes off keeps the server's time", () => {
  const clock = welcomed(0);
  vi.setSystemTime(serverTime + 600_000);
  pass(5000);
  expect(clock.now()).toBe(serverTime);
});

test("a round trip takes the lag out of the first reading", () => {
  expect(ping(welcomed(80), 80, 80)).toBe(0);
});

test("a quicker trip improves the reading, and a slower one does not spoil it", () => {
  const clock = welcomed(0);
  expect([ping(clock, 300, 100), ping(clock, 20, 20), ping(clock, 20, 2000)]).toEqual([100, 0, 0]);
});

test("a stopwatch that slept is put right by any trip", () => {
  const clock = welcomed(0);
  ping(clock, 10, 10);
  serverTime += 60_000;
  expect(ping(clock, 200, 200)).toBe(0);
});

test("a new connection forgets how quick the last one was", () => {
  const clock = welcomed(0);
  ping(clock, 10, 10);
  clock.set(serverTime - 200);
  expect(ping(clock, 200, 200)).toBe(0);
});
