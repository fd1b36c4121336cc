import { expect } from "vitest";

const IS_LONG_RUN = "SEED" in process.env;

/** Waits for a condition. The limit is for hangs only. */
export function eventually(read) {
  return expect.poll(read, { timeout: IS_LONG_RUN ? 600_000 : 100_000, interval: 40 });
}
