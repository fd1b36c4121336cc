import { parseJson } from "../../platform/json.ts";
import type { Store } from "../../storage/store.ts";
import { inputsIn } from "./format.ts";

/** Most of a game's entries hold one input each. The first read allows for this many that hold none. */
const OTHER_ENTRIES = 32;

/** The `count` inputs that the game on the table had when the log had `length` entries. Null if any is damaged. */
export async function readInputs(
  store: Pick<Store, "readLog">,
  code: string,
  { length, count }: { readonly length: number; readonly count: number },
): Promise<unknown[] | null> {
  const found: unknown[][] = [];
  let [missing, expected] = [count, length - 1];
  for (let span = count + OTHER_ENTRIES; missing > 0; span *= 2) {
    const from = Math.max(0, length - span);
    for (const { place, body } of (await store.readLog(code, from)).reverse()) {
      if (place > expected || missing <= 0) continue;
      const inputs = place === expected-- ? inputsIn(parseJson(body)) : null;
      if (!inputs) return null;
      found.push(inputs);
      missing -= inputs.length;
    }
    if (missing > 0 && (from === 0 || expected >= from)) return null;
  }
  return missing === 0 ? found.reverse().flat() : null;
}
