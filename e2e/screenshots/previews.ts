// Photographs the gallery's pictures for link previews, into the client's public folder.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright/test";
import { ROOT } from "../../scripts/shell.js";
import { buildGallery, openScene, sceneNames } from "../gallery/testing/gallery.ts";
import config from "../playwright.config.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";

const PREFIX = "link-preview-";

const web = mkdtempSync(join(tmpdir(), "going-once-gallery-"));
buildGallery(web);
const server = await startClockedServer({ web });
const browser = await chromium.launch(config.use.launchOptions);
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: "reduce" });
  for (const name of await sceneNames(page, server.url)) {
    if (!name.startsWith(PREFIX)) continue;
    await openScene(page, server.url, name);
    const path = join(ROOT, "apps/web/public/previews", `${name.slice(PREFIX.length)}.jpg`);
    await page.screenshot({ path, quality: 80 });
  }
} finally {
  await browser.close();
  await server.stop();
  rmSync(web, { recursive: true });
}
