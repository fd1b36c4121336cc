// The entry of a worker thread. It is bundled as a file of its own, beside the server.
export { runTask as default } from "./thinking/tasks.ts";
