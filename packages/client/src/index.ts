export { Api } from "./api.ts";
export { type Seen, Session, type Snapshot } from "./session.ts";
