// Packs the built client's assets once, so that the server need not at each request.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";

for (const name of readdirSync("dist/web/assets").filter((file) => /\.(js|css|svg)$/.test(file))) {
  const path = join("dist/web/assets", name);
  const bytes = readFileSync(path);
  writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
}
