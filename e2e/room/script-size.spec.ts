import { gzipSync } from "node:zlib";
import { expect, type Page } from "playwright/test";
import { region } from "../testing/browser/controls.ts";
import { openParty } from "../testing/browser/joining.ts";
import { addBots, start } from "../testing/browser/lobby.ts";
import { QUICK, test } from "../testing/browser/test.ts";

async function scriptsOf(page: Page): Promise<string[]> {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(urls)].filter((url) => url.endsWith(".js"));
}

async function gzipped(scripts: string[], what: string): Promise<number> {
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  console.log(`${bytes} bytes of gzipped script, in ${scripts.length} files, ${what}`);
  return bytes;
}

const isGame = (url) => /letter-auction|hourglass/.test(url);

for (const [game, table] of [
  ["Letter Auction", "The lot"],
  ["Hourglass", "Stacks"],
] as const) {
  test(
    `the lobby is reached on 160 kB of gzipped script, and ${game} on 200 kB`,
    QUICK,
    async ({ browser, server }) => {
      const { host } = await openParty(browser, server.url, game, "Ann");
      const lobby = await scriptsOf(host);
      expect(lobby.filter(isGame)).toEqual([]);
      expect(lobby.filter((url) => url.includes("polyfills"))).toEqual([]);
      const bytes = await gzipped(lobby, "to reach the lobby");
      expect(bytes).toBeGreaterThan(0);
      expect(bytes).toBeLessThanOrEqual(160_000);

      // The ending is fetched later in a game. It is held back here, so that a slow machine does not count it.
      await host.route(/\/(show|Ending)-[^/]*\.js$/, () => {});
      await addBots(host, 2);
      await start(host);
      await expect(region(host, table)).toBeVisible();
      const playing = await scriptsOf(host);
      // `isGame` goes by file names. This shows that it does recognise a game's script.
      expect(playing.some(isGame)).toBe(true);
      expect(await gzipped(playing, `to play ${game}`)).toBeLessThanOrEqual(200_000);
    },
  );
}
