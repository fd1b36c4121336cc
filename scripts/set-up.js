// Installs and builds whatever is not up to date. It uses only Node, since nothing is installed yet.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fail, ROOT, run, tool } from "./shell.js";

/** The last pnpm that runs on Node 20. */
const PNPM = "pnpm@10.34.9";
/** The build needs the development packages, even where NODE_ENV says production. */
const INSTALL = ["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
const STAMPS = join(ROOT, "node_modules", ".cache", "going-once");
const NOT_INPUT = /^(node_modules|data|testing|fixtures)$|\.(test|scenes)\.tsx?$/;

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_INPUT.test(name));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/**
 * Does a step unless its inputs are as they were when it last made its output.
 * @param {{ name: string, inputs: string[], output: string }} step
 * @param {() => void} make
 * @returns {void}
 */
function unlessFresh({ name, inputs, output }, make) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of [...inputs, "pnpm-lock.yaml"].flatMap((input) => filesIn(join(ROOT, input)))) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  const [stamp, digest] = [join(STAMPS, name), hash.digest("hex")];
  if (existsSync(join(ROOT, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  console.error(`Going Once: preparing the ${name}…`);
  rmSync(stamp, { force: true });
  make();
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, digest);
}

/**
 * @param {string[]} args
 * @param {string} [cwd]
 * @returns {void}
 */
function pnpm(args, cwd = ROOT) {
  // Run from `npm pack --dry-run` or a global install, npx would take those settings as its own.
  const env = { npm_config_dry_run: "false", npm_config_global: "false" };
  run("npx", ["--yes", PNPM, ...args], { chatter: true, cwd, env });
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Going Once needs Node 20.19 or later, and this is ${process.version}.`);
  const step = { name: "packages", inputs: ["pnpm-workspace.yaml"], output: "apps/server/node_modules" };
  unlessFresh(step, () => pnpm(INSTALL));
}

/**
 * The benchmark's peers install apart from the workspace, so that nobody else fetches them.
 * @returns {void}
 */
export function installBench() {
  const step = { name: "benchmark", inputs: ["bench/pnpm-lock.yaml"], output: "bench/node_modules" };
  unlessFresh(step, () => pnpm([...INSTALL, "--ignore-workspace"], join(ROOT, "bench")));
}

/** @returns {void} */
export function setUp() {
  install();
  const chatter = true;
  const [bundle, compress] = ["scripts/bundle-server.js", "scripts/compress-client.js"];
  const inputs = ["packages", "languages", "package.json"];
  unlessFresh(
    { name: "dictionary", inputs: ["packages/words", "languages"], output: "packages/words/data" },
    () => tool("tsx", ["packages/words/src/compile.ts"], { chatter }),
  );
  unlessFresh(
    { name: "server", inputs: [...inputs, bundle, "apps/server"], output: "dist/server/main.js" },
    () => run(process.execPath, [bundle], { chatter }),
  );
  unlessFresh(
    {
      name: "client",
      inputs: [...inputs, compress, "apps/web", "lingui.config.ts"],
      output: "dist/web/index.html",
    },
    () => {
      tool("vite", ["build", "--logLevel", "warn"], {
        chatter,
        cwd: join(ROOT, "apps/web"),
        env: { NODE_ENV: "production" },
      });
      run(process.execPath, [compress], { chatter });
    },
  );
}
