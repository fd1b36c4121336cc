import { setUp } from "./set-up.js";

setUp();
// npm has moved to the project's root, but paths in the arguments are the caller's.
process.chdir(process.env.INIT_CWD ?? ".");
// npm passes a signal to its shell, and some shells end without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid === shell || process.kill(process.pid, "SIGTERM"), 250).unref();
// In this same process, so that a signal reaches the server.
await import(new URL("../dist/server/main.js", import.meta.url).href);
