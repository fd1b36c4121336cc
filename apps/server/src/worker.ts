// The entry of a worker thread. It is bundled as a file of its own, beside the server.
import "./zod-set-up.ts";

export { runTask as default } from "./thinking/tasks.ts";
