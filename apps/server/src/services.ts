import type { Limits } from "@going-once/protocol";
import type { Logger } from "pino";
import type { Clock } from "./clock.ts";
import type { Counts } from "./metrics.ts";
import type { Secrets } from "./secrets.ts";
import type { Store } from "./storage/store.ts";
import type { Dictionaries } from "./thinking/dictionaries.ts";
import type { Thinker } from "./thinking/thinker.ts";

/** What one server shares among its rooms and routes. */
export interface Services {
  readonly clock: Clock;
  readonly secrets: Secrets;
  readonly store: Store;
  readonly thinker: Thinker;
  readonly dictionaries: Dictionaries;
  readonly limits: Limits;
  readonly log: Logger;
  readonly counts: Counts;
}
