// Apart from `registry.ts`, so that no page loads these lists.
import { unfit as en } from "./en/unfit.ts";
import { unfit as es } from "./es/unfit.ts";
import { unfit as fr } from "./fr/unfit.ts";
import type { Unfit } from "./language.ts";

export const UNFIT: Readonly<Record<string, Unfit>> = { en, es, fr };
