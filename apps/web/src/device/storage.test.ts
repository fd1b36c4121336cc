import { afterEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { forgetStored, readStored, storageWorks, writeStored } from "./storage.ts";

function browserStorage() {
  const kept = new Map();
  vi.stubGlobal("localStorage", {
    getItem: (key) => kept.get(key) ?? null,
    setItem: (key, text) => kept.set(key, text),
    removeItem: (key) => kept.delete(key),
  });
  return kept;
}

function refuse() {
  throw new Error("refused");
}

afterEach(() => vi.unstubAllGlobals());

test("a value is kept by the browser, and can be forgotten", () => {
  const kept = browserStorage();
  writeStored("name", "Ann");
  expect([readStored("name", z.string()), kept.size, storageWorks()]).toEqual(["Ann", 1, true]);
  writeStored("name", undefined);
  expect([readStored("name", z.string()), kept.size]).toEqual([undefined, 0]);
});

test("damaged text, or a value of another shape, reads as absent", () => {
  browserStorage().set("going-once:damaged", "{").set("going-once:number", "3");
  expect(readStored("damaged", z.string())).toBeUndefined();
  expect(readStored("number", z.string())).toBeUndefined();
});

test("with storage blocked, values last for the tab", () => {
  vi.stubGlobal("localStorage", { getItem: refuse, setItem: refuse, removeItem: refuse });
  writeStored("seat", "abc");
  expect([readStored("seat", z.string()), storageWorks()]).toEqual(["abc", false]);
  writeStored("seat", undefined);
  expect(readStored("seat", z.string())).toBeUndefined();
});

test("with storage full, the newer value wins over the stored one", () => {
  browserStorage();
  writeStored("draft", "old");
  localStorage.setItem = refuse;
  writeStored("draft", "new");
  expect(readStored("draft", z.string())).toBe("new");
});

test("keys that start alike are forgotten together, and no others", () => {
  const removeItem = vi.fn();
  vi.stubGlobal("localStorage", {
    "going-once:table:A:1": "1",
    "going-once:table:B:1": "1",
    "table:A:1": "1",
    removeItem,
  });
  forgetStored("table:A:");
  expect(removeItem.mock.calls).toEqual([["going-once:table:A:1"]]);
});
