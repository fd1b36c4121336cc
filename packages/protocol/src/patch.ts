/**
 * The difference between two JSON values. A number, string or boolean is the new value, and so is
 * the one item of a list; an empty list removes a key. An object holds a patch for each key or
 * index that changed, and `length` for a list that got shorter. A few keys go by a letter.
 */
export type Patch =
  number | string | boolean | readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

/** The keys that every bid changes. Each swaps with its letter, so no key needs escaping. */
const LETTERS = { phase: "P", leader: "L", price: "M", bids: "B", call: "C", since: "S" };
const SWAPS = new Map(
  Object.entries(LETTERS).flatMap(([key, letter]) => [[key, letter] as const, [letter, key] as const]),
);

function swapped(key: string): string {
  return SWAPS.get(key) ?? key;
}

type Fields = Record<string, unknown>;
type Changes = Record<string, Patch>;

function hasFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A key such as "constructor" or "__proto__" is a key like any other, not what objects inherit. */
function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function setField(fields: Fields, key: string, value: unknown): void {
  if (key !== "__proto__") fields[key] = value;
  else Object.defineProperty(fields, key, { value, enumerable: true, writable: true, configurable: true });
}

function replacement(value: unknown): Patch {
  return typeof value === "number" || typeof value === "string" || typeof value === "boolean"
    ? value
    : [value];
}

/** Null when nothing changed. Parts that are the same object are skipped without a look. */
export function makePatch(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (!hasFields(before) || !hasFields(after) || Array.isArray(before) !== Array.isArray(after)) {
    return replacement(after);
  }
  let patch: Changes | null = null;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let index = 0; index < after.length; index++) {
      const change = makePatch(before[index], after[index]);
      if (change !== null) patch = noted(patch, String(index), change);
    }
    return after.length < before.length ? noted(patch, "length", after.length) : patch;
  }
  for (const key in after) {
    if (before[key] === after[key]) continue;
    const change = makePatch(fieldOf(before, key), after[key]);
    if (change !== null) patch = noted(patch, key, change);
  }
  for (const key in before) if (!Object.hasOwn(after, key)) patch = noted(patch, key, []);
  return patch;
}

function noted(patch: Changes | null, key: string, change: Patch): Changes {
  const changes = patch ?? {};
  setField(changes, swapped(key), change);
  return changes;
}

/** Gives a new value that shares every unchanged part with the old one. */
export function applyPatch<Value>(before: Value, patch: Patch | null | undefined): Value {
  if (patch === null || patch === undefined) return before;
  if (typeof patch !== "object") return patch as Value;
  if (Array.isArray(patch)) return patch[0] as Value;
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Fields;
  for (const [sent, change] of Object.entries<Patch>(patch as Changes)) {
    const key = swapped(sent);
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else setField(after, key, applyPatch(fieldOf(after, key), change));
  }
  return after as Value;
}
