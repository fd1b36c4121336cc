import { expect, test } from "vitest";
import { DIST, launch, scratchFolder } from "../support/command.ts";

test("npm start prints only its link, and the server stops when npm is told to", async () => {
  const flags = ["--host", "127.0.0.1", "--port", "0", "--data", scratchFolder()];
  const npm = launch("npm", ["start", "--silent", "--", ...flags], { cwd: `${DIST}/..` });
  const [link] = await npm.prints(/(?<=machine: +)http\S+/);
  expect(npm.stdout).toMatch(/^Going Once is open/);
  expect((await fetch(`${link}healthz`)).status).toBe(200);

  // This waits for the output to close, which the server holds open for as long as it runs.
  await npm.stop("SIGTERM");
  expect(npm.stderr).toContain('"msg":"stopped"');
});
