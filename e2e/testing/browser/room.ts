// What a room has in either game: its sheets, its people and its tally.
import { expect, type Locator, type Page } from "playwright/test";
import { button, closeSheets, region, sheet } from "./controls.ts";

export async function openSheet(page: Page, name: "Menu" | "People" | "Chat"): Promise<Locator> {
  await button(page.getByRole("banner"), new RegExp(`^${name}`)).click();
  return sheet(page, name);
}

export function rowOf(within: Page | Locator, name: string): Locator {
  return within.getByRole("list", { name: "People" }).getByRole("listitem").filter({ hasText: name });
}

export async function toolsFor(page: Page, name: string): Promise<Locator> {
  await button(await openSheet(page, "People"), `Options for ${name}`).click();
  return sheet(page, name);
}

export async function setSwitch(host: Page, name: string, on: boolean): Promise<void> {
  await (await openSheet(host, "Menu")).getByRole("switch", { name }).setChecked(on);
  await closeSheets(host);
}

export async function endGame(host: Page): Promise<void> {
  await button(await openSheet(host, "Menu"), "End game").click();
  await button(host, "End it").click();
}

/** Closes a person's page, and waits until the room has noticed. */
export async function disconnect(page: Page, name: string, witness: Page): Promise<void> {
  await page.goto("about:blank");
  await expect(rowOf(await openSheet(witness, "People"), name)).toContainText("Offline");
  await closeSheets(witness);
}

export function connection(page: Page): Locator {
  return page.getByRole("status", { name: "Connection" });
}

/** The tally. If the host has a page in this browser, they skip the finale. */
export async function finalTally(page: Page): Promise<Locator> {
  const tally = region(page, "Tally");
  const pages = page
    .context()
    .browser()
    .contexts()
    .flatMap((context) => context.pages());
  await expect(tally.or(region(page, "Finale"))).toBeVisible();
  await expect(async () => {
    // The button is gone if the finale has already ended, so this does not wait for it.
    for (const each of pages.filter((one) => !one.isClosed()))
      await button(each, "Skip the finale").evaluateAll((skips) =>
        skips.map((skip) => (skip as HTMLElement).click()),
      );
    await expect(tally).toBeVisible({ timeout: 500 });
  }).toPass();
  return tally;
}
