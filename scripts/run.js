// The project's npm scripts. Each does its own set-up first.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { noteLeftOut } from "./cluster-programs.js";
import { noteBrowsersLeftOut } from "./other-browsers.js";
import { install, installBench, setUp } from "./set-up.js";
import { fail, ROOT, tool } from "./shell.js";

const extractMessages = () => tool("lingui", ["extract", "--clean", "--overwrite"]);

function catalogues() {
  const files = readdirSync(join(ROOT, "languages")).map((name) =>
    join(ROOT, "languages", name, "messages.po"),
  );
  return files
    .filter(existsSync)
    .map((file) => readFileSync(file, "utf8"))
    .join();
}

/** @type {Record<string, (args: string[]) => void | Promise<void>>} */
const SCRIPTS = {
  build: setUp,

  async test() {
    setUp();
    (await import("./chromium.js")).ensureChromium();
    tool("vitest", ["run", "--mode", "quick"]);
    tool("playwright", ["test", "--config", "e2e", "--grep", "@quick"]);
  },

  /** Its arguments go to Playwright. */
  async "test:full"(args) {
    setUp();
    // Printed last, so that the tests' output does not bury it.
    process.on("exit", noteLeftOut).on("exit", noteBrowsersLeftOut);
    (await import("./chromium.js")).ensureChromium();
    tool("vitest", ["run"]);
    tool("playwright", ["test", "--config", "e2e", ...args]);
  },

  check() {
    install();
    tool("biome", ["ci", "--error-on-warnings", "."]);
    tool("tsc", []);
    tool("depcruise", ["apps", "packages", "languages"]);
    tool("depcruise", ["--config", ".dependency-cruiser.folders.cjs", "apps", "packages", "languages"]);
    tool("knip", []);
    const before = catalogues();
    extractMessages();
    if (catalogues() !== before)
      fail("The message catalogues were stale. They are now up to date: commit them.");
  },

  messages() {
    install();
    extractMessages();
  },

  docs() {
    install();
    tool("tsx", ["scripts/docs/main.ts"]);
  },

  bench(args) {
    setUp();
    installBench();
    const how = /** @type {const} */ ({ cwd: join(ROOT, "bench"), stdio: "inherit" });
    process.exitCode = spawnSync(process.execPath, ["--import=tsx", "main.ts", ...args], how).status ?? 1;
  },

  async screenshots() {
    setUp();
    (await import("./chromium.js")).ensureChromium();
    tool("tsx", ["e2e/screenshots/make.ts"]);
    tool("tsx", ["e2e/screenshots/previews.ts"]);
  },

  format() {
    install();
    tool("biome", ["check", "--write", "."]);
  },

  dev() {
    setUp();
    // Each start rebuilds what has changed.
    const watching = ["--watch-path=apps/server/src", "--watch-path=packages", "scripts/start.js"];
    const server = spawn(process.execPath, watching, { cwd: ROOT, stdio: "inherit" });
    process.on("exit", () => server.kill());
    tool("vite", [], { cwd: join(ROOT, "apps/web") });
  },
};

const [name = "", ...args] = process.argv.slice(2);
await (SCRIPTS[name] ?? (() => fail(`There is no script "${name}".`)))(args);
