// Makes dist/server, and puts the dictionary beside it.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** Changes whenever the shape of a game's state may have. */
function hashOfRules() {
  const hash = createHash("sha256");
  const files = readdirSync("packages/rules/src", { recursive: true, encoding: "utf8" }).sort();
  for (const file of files.filter((name) => /(?<!\.test)\.ts$/.test(name)))
    hash.update(readFileSync(`packages/rules/src/${file}`));
  return hash.digest("base64url").slice(0, 16);
}

rmSync("dist/server", { recursive: true, force: true });
await build({
  entryPoints: ["main", "server", "worker"].map((name) => `apps/server/src/${name}.ts`),
  outdir: "dist/server",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The root's dependencies are native, or start threads from their own files. Colyseus does without @pm2/io.
  external: [...Object.keys(manifest.dependencies), "@pm2/io"],
  define: { "process.env.NODE_ENV": '"production"', "process.env.RULES_HASH": `"${hashOfRules()}"` },
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  logLevel: "warning",
});
const main = "dist/server/main.js";
const code = readFileSync(main, "utf8");
rmSync(main);
writeFileSync(main, `#!/usr/bin/env node\n${code}`, { mode: 0o755 });
cpSync("packages/words/data", "dist/data", { recursive: true });
