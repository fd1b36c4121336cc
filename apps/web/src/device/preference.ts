import { useSyncExternalStore } from "react";
import type * as z from "zod/mini";
import { readStored, writeStored } from "./storage.ts";

export interface Preference<T> {
  get(): T;
  set(value: T): void;
  subscribe(listener: () => void): () => void;
}

/** A setting of this device, remembered between visits. */
export function preference<T>(key: string, schema: z.ZodMiniType<T>, initial: T): Preference<T> {
  let current = readStored(key, schema) ?? initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      current = value;
      writeStored(key, value);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function usePreference<T>({ get, set, subscribe }: Preference<T>): [T, (value: T) => void] {
  return [useSyncExternalStore(subscribe, get, get), set];
}
