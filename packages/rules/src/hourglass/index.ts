export * from "./cards.ts";
export { type Hourglass, hourglass } from "./game.ts";
export * from "./legal.ts";
export { fullHeight, handSize, type Options, PEAKS, resolve, roundCount } from "./options.ts";
export type { Move } from "./schemas.ts";
export * from "./score.ts";
export type * from "./state.ts";
