// The built command, run as whoever hosts it would.
import { join } from "node:path";
import { Api } from "@going-once/client";
import { expect, onTestFinished } from "vitest";
import { scratchFolder } from "../../../apps/server/test/testing/scratch-folder.ts";
import { DIST } from "./builds.ts";
import { launch, linkOf } from "./program.ts";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const kebab = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/** Flags by their camel-case names, on loopback and any port unless they say otherwise. Null leaves one out. */
export function argsOf(flags = {}) {
  const limits = Object.entries(flags.limit ?? {}).map(([name, most]) => `${kebab(name)}=${most}`);
  return Object.entries({ ...LOOPBACK, ...flags, limit: limits.join() || null })
    .filter(([, value]) => value !== null)
    .flatMap(([name, value]) =>
      value === true ? [`--${kebab(name)}`] : [`--${kebab(name)}`, String(value)],
    );
}

/** `going-once`, in an empty folder and with no variables but those given. It ends with the test. */
function goingOnce(
  args,
  { env = {}, dist = DIST, cwd = scratchFolder(), stderr = "pipe", through = [] } = {},
) {
  const [program, ...rest] = [...through, process.execPath, join(dist, "server/main.js"), ...args];
  const running = launch(program, rest, {
    env,
    cwd,
    stdio: ["ignore", "pipe", stderr],
  });
  onTestFinished(() => running.stop());
  return running;
}

/** Runs it to its end. */
export async function call(args, how) {
  const running = goingOnce(args, how);
  return { code: await running.exited, stdout: running.stdout, stderr: running.stderr };
}

/** Starts it serving. Its `flags` start another like it. */
export async function serve(flags, how) {
  const running = goingOnce(argsOf(flags), how);
  const url = await linkOf(running);
  return Object.assign(running, { flags, url, api: new Api(url) });
}

/** A call failed with this code, and said why in one line. */
export function expectOneLine(ran, code, cause) {
  expect(ran).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^error: .*\n$/) });
  expect(ran.stderr).toMatch(cause);
}

/** 200, or the reason that /healthz gives. */
export async function healthOf({ url }) {
  const reply = await fetch(`${url}healthz`);
  return (await reply.json()).error?.message ?? reply.status;
}
