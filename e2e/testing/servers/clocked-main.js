// The process that clocked-server.ts starts.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

// It loads the server's code, and then waits for its settings.
const [{ startServer }, [{ speed, startAt, ...options }]] = await Promise.all([
  import(pathToFileURL(`${process.argv[2]}/server/server.js`).href),
  once(process, "message"),
]);
const started = performance.now();
const timers = new Set();
let skipped = 0;

const clock = {
  now: () => Math.floor(startAt + (performance.now() - started) * speed + skipped),
  sleeps: () => 0,
  after(delay, act) {
    const timer = { due: clock.now() + delay, act };
    timers.add(timer);
    schedule(timer);
    return () => {
      clearTimeout(timer.handle);
      timers.delete(timer);
    };
  },
};

function schedule(timer) {
  clearTimeout(timer.handle);
  const left = timer.due - clock.now();
  if (left > 0 && speed === 0) return;
  timer.handle = setTimeout(() => timers.delete(timer) && timer.act(), left > 0 ? left / speed : 0);
}

/** In bytes, once the garbage is gone. */
function memoryHeld() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // One collection finds dead buffers, and the next frees them.
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

// With DEALS set, the same games get the same tiles and cards on every run.
const { DEALS } = process.env;
let dealt = 0;
const secrets = DEALS ? { seed: () => createHash("sha256").update(`${DEALS} ${dealt++}`).digest("hex") } : {};

const server = await startServer({ ...options, clock, secrets });
process.on("message", (ms) => {
  if (ms === "memory") return void process.send(memoryHeld());
  skipped += ms;
  for (const timer of timers) schedule(timer);
  process.send("skipped");
});
for (const event of ["SIGTERM", "disconnect"])
  process.on(event, () => server.stop().then(() => process.exit(0)));
console.log(`On this machine: ${server.links.local}`);
