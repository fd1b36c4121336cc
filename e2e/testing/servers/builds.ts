import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** The same code as another release would ship it: every script and style has ".next" in its name. */
export function nextBuild(folder) {
  const dist = join(folder, "dist");
  cpSync(DIST, dist, { recursive: true, filter: (file) => !/\.(js|css)\.(br|gz)$/.test(file) });
  for (const name of ["node_modules", "package.json"])
    symlinkSync(join(DIST, "..", name), join(dist, "..", name));
  const names = readdirSync(join(dist, "web/assets")).filter((name) => /\.(js|css)$/.test(name));
  const renamed = (text) =>
    names.reduce((so, name) => so.replaceAll(name, name.replace(/\.\w+$/, ".next$&")), text);
  for (const file of ["index.html", ...names.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(dist, "web", file), "utf8");
    rmSync(join(dist, "web", file));
    writeFileSync(join(dist, "web", renamed(file)), renamed(text));
  }
  return dist;
}
