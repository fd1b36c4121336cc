// A busy timeout that waits between turns of the event loop, since the driver's would stop the whole process.
import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../store.ts";
import { BUSY_TIMEOUT } from "./driver.ts";
import { isSqliteError } from "./schema.ts";

const LOOK_EVERY = 20;

function isBusy(error: unknown): boolean {
  return isSqliteError(error, "SQLITE_BUSY");
}

/** Repeats a call that met another program's lock. That is safe, since a call that rejects has written nothing. */
export function waitingForLocks(store: Store): Store {
  let isClosed = false;
  let looking: Promise<boolean> | null = null;

  /** One test write answers everybody who is waiting. */
  function isStillLocked(): Promise<boolean> {
    looking ??= sleep(LOOK_EVERY)
      .then(() => isClosed || store.check().then(() => false, isBusy))
      .finally(() => {
        looking = null;
      });
    return looking;
  }

  async function retry(call: () => Promise<unknown>, error: unknown, until: number): Promise<unknown> {
    do if (!isBusy(error) || isClosed || performance.now() > until) throw error;
    while (await isStillLocked());
    return call().catch((again: unknown) => retry(call, again, until));
  }

  return new Proxy(store, {
    get(_, name) {
      const method: unknown = Reflect.get(store, name);
      if (typeof method !== "function") return method;
      return (...args: unknown[]) => {
        isClosed ||= name === "close";
        const call = (): Promise<unknown> => method.apply(store, args);
        return call().catch((error: unknown) => retry(call, error, performance.now() + BUSY_TIMEOUT));
      };
    },
  });
}
