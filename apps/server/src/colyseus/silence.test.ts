import { expect, onTestFinished, test, vi } from "vitest";
import { watchForSilence } from "./silence.ts";

function watched() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const socket = { readyState: 1, CLOSED: 3, ping: vi.fn(), terminate: vi.fn() };
  const tcp = { bytesRead: 0 };
  watchForSilence(socket, tcp);
  return { socket, tcp };
}

test("a client that pings a quiet line itself is never pinged", () => {
  const { socket, tcp } = watched();
  setInterval(() => tcp.bytesRead++, 5200);
  vi.advanceTimersByTime(600_000);
  expect([socket.ping.mock.calls, socket.terminate.mock.calls]).toEqual([[], []]);
});

test("a client that only answers pings stays", () => {
  const { socket, tcp } = watched();
  socket.ping.mockImplementation(() => tcp.bytesRead++);
  vi.advanceTimersByTime(600_000);
  expect(socket.terminate).not.toHaveBeenCalled();
});

test("a dead client is pinged twice and dropped, and its timer goes with it", () => {
  const { socket } = watched();
  socket.terminate.mockImplementation(() => Object.assign(socket, { readyState: socket.CLOSED }));
  vi.advanceTimersByTime(17_000);
  expect(socket.ping).toHaveBeenCalledTimes(2);
  expect(socket.terminate).toHaveBeenCalledOnce();
  vi.advanceTimersByTime(6000);
  expect(vi.getTimerCount()).toBe(0);
});
