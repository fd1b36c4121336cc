// Makes dist/: `server` bundles the server with its dictionary, and `compress` packs the built client.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "esbuild";
import manifest from "../package.json" with { type: "json" };

/** @returns {Promise<void>} */
async function server() {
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
}

/** @returns {void} */
function compress() {
  for (const name of readdirSync("dist/web/assets").filter((file) => /\.(js|css|svg)$/.test(file))) {
    const path = join("dist/web/assets", name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

if (process.argv[2] === "server") await server();
else compress();
