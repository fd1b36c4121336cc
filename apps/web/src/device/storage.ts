import type * as z from "zod/mini";

const PREFIX = "going-once:";

/** What the browser refused to keep. It lasts as long as the tab. */
const unsaved = new Map<string, string>();

/** The stored value, or undefined when it is absent or not of this shape. */
export function readStored<T>(key: string, schema: z.ZodMiniType<T>): T | undefined {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? undefined : schema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

/** Stores a JSON value. Writing undefined forgets the key. */
export function writeStored(key: string, value: unknown): void {
  const text = value === undefined ? "" : JSON.stringify(value);
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

/** Forgets every key that starts so. */
export function forgetStored(start: string): void {
  for (const key of [...unsaved.keys(), ...savedKeys()])
    if (key.startsWith(start)) writeStored(key, undefined);
}

/** Whether what is written now will outlive the tab. */
export function storageWorks(): boolean {
  try {
    localStorage.setItem(`${PREFIX}probe`, "1");
    localStorage.removeItem(`${PREFIX}probe`);
    return true;
  } catch {
    return false;
  }
}
