// Loaded into each server before its own code, to answer the benchmark's questions about the process.
// They come on standard input: given a channel to its parent, Colyseus would start reporting to PM2.
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.stdin.on("data", (question) => {
    // The second collection takes what the first one's finalisers let go of.
    if (String(question) === "memory") for (let pass = 0; pass < 2; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { heapUsed, external, rss } = process.memoryUsage();
    const peak = process.resourceUsage().maxRSS * 1024;
    console.log(JSON.stringify({ cpuMicros: user + system, held: heapUsed + external, resident: rss, peak }));
  });
  // A server that could not start must be free to end.
  process.stdin.unref();
  // However the benchmark ends, its servers end with it.
  process.stdin.on("end", () => process.exit(0));
}
