import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright";
import { attempt, fail } from "./shell.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/**
 * The browser that CHROMIUM names, else one on the PATH, else Playwright's own.
 * @returns {string | undefined}
 */
export function findChromium() {
  const { CHROMIUM, PATH = "" } = process.env;
  if (CHROMIUM)
    return existsSync(CHROMIUM) ? CHROMIUM : fail(`CHROMIUM names ${CHROMIUM}, which does not exist.`);
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find(existsSync);
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  const fromDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  console.error(`No Chromium was found. Installing ${fromDebian ? "Debian's" : "Playwright's own"}…`);
  if (!fromDebian) attempt("npx", ["playwright", "install", "chromium"]);
  else if (attempt("apt-get", ["update"]))
    attempt("apt-get", ["install", "--yes", "chromium"], { env: { DEBIAN_FRONTEND: "noninteractive" } });
  if (findChromium()) return;
  const command = fromDebian ? "apt-get install chromium" : "npx playwright install --with-deps chromium";
  fail(
    `The browser tests need Chromium, and it could not be installed. Run this, then test again:\n\n  ${command}\n`,
  );
}
