export * from "./codes.ts";
export * from "./limits.ts";
export * from "./messages.ts";
export * from "./patch.ts";
export * from "./requests.ts";
export * from "./routes.ts";
export * from "./text.ts";
