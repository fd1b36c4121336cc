// Makes dist/server, and puts the dictionary beside it.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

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
  define: { "process.env.NODE_ENV": '"production"' },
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
