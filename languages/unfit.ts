// Apart from `index.ts`, so that no page loads these lists.
import { unfit as en } from "./en/unfit.ts";
import type { Language, Unfit } from "./language.ts";

const UNFIT: Readonly<Record<string, Unfit>> = { en };

export function unfitIn({ id }: Language): Unfit {
  const unfit = UNFIT[id];
  if (!unfit) throw new RangeError(`Add "${id}" to languages/unfit.ts`);
  return unfit;
}
