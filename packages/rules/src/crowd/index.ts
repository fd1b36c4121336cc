export { type CrowdEntries, type CrowdEntry, type Entrant, entrantsOf, entrySchema } from "./entry.ts";
export { applyCrowdMove, type CrowdInput, matchFor } from "./move.ts";
export * from "./move-schema.ts";
export * from "./viewers.ts";
