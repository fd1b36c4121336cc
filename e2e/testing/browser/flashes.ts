// Notices and reactions go after a few seconds. Each page records them, so that no test has to look in time.
import { expect, type Page } from "playwright/test";

/** Runs in the page. */
export function recordFlashes(): void {
  window.flashes = new Map();
  new MutationObserver(() => {
    for (const line of document.querySelectorAll(':is([aria-label="Notices"], [aria-label="Reactions"]) > *'))
      if (line.checkVisibility()) window.flashes.set(line, [line.parentElement.ariaLabel, line.textContent]);
  }).observe(document, { childList: true, subtree: true });
}

/** Every line that a page has shown there since it loaded. */
export async function flashed(page: Page, where: "Notices" | "Reactions"): Promise<string[]> {
  const flashes = await page.evaluate(() => [...window.flashes.values()]);
  return flashes.filter(([name]) => name === where).map(([, text]) => text.replaceAll(/[\u2068\u2069]/g, ""));
}

export async function expectNotice(page: Page, text: string): Promise<void> {
  await expect.poll(() => flashed(page, "Notices")).toContainEqual(expect.stringContaining(text));
}
