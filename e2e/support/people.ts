// People at a table. Each has a browser context of their own, and does everything through the screens.
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, type BrowserContextOptions, expect, type Locator, type Page } from "playwright/test";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

type Device = BrowserContextOptions;
export type GameName = "Letter Auction" | "Hourglass";

export async function newDevice(browser: Browser, device: Device = PHONE): Promise<Page> {
  return (await browser.newContext(device)).newPage();
}

/** Shuts every device. Call it after each test: contexts that a test made outlive it. */
export async function everybodyLeaves(browser: Browser): Promise<void> {
  await Promise.all(browser.contexts().map((context) => context.close()));
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export async function expectInRoom(page: Page): Promise<void> {
  await expect(button(page, "Menu")).toBeVisible();
}

/** Makes a room from the home page, and gives its link. */
export async function openRoomOn(page: Page, site: string, game: GameName, name: string): Promise<string> {
  await page.goto(site);
  await button(page.getByRole("region", { name: game }), "Make a room").click();
  await page.getByLabel("Your name").fill(name);
  await button(page, "Open the room").click();
  await expectInRoom(page);
  return page.url();
}

export async function openRoom(
  browser: Browser,
  site: string,
  game: GameName,
  name: string,
  device?: Device,
): Promise<{ host: Page; link: string }> {
  const host = await newDevice(browser, device);
  return { host, link: await openRoomOn(host, site, game, name) };
}

export async function knock(page: Page, link: string, name: string, as = "Join"): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await button(page, as).click();
}

async function enter(
  browser: Browser,
  link: string,
  name: string,
  as: string,
  device?: Device,
): Promise<Page> {
  const page = await newDevice(browser, device);
  await knock(page, link, name, as);
  await expectInRoom(page);
  return page;
}

export function join(browser: Browser, link: string, name: string, device?: Device): Promise<Page> {
  return enter(browser, link, name, "Join", device);
}

export function watch(browser: Browser, link: string, name: string, device?: Device): Promise<Page> {
  return enter(browser, link, name, "Just watch", device);
}

export async function openTv(browser: Browser, link: string): Promise<Page> {
  const page = await newDevice(browser, TV);
  await page.goto(`${link}/tv`);
  await expect(page.getByRole("banner")).toBeVisible();
  return page;
}

/** Picks one of a row of choices, such as ("Preset", "Quick") or ("Game", "Hourglass"). */
export async function choose(within: Page | Locator, group: string, choice: string | RegExp): Promise<void> {
  await within.getByRole("group", { name: group, exact: true }).getByRole("radio", { name: choice }).check();
}

/** Unfolds the lobby's house rules, and gives them. */
export async function houseRules(page: Page): Promise<Locator> {
  const fold = page.locator("details", { has: page.locator("summary", { hasText: "House rules" }) });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").first().click();
  return fold;
}

export async function noClocks(host: Page): Promise<void> {
  await (await houseRules(host)).getByRole("radio", { name: /^(None|No clock)/ }).check();
}

/** Takes a person's name, or "Automatic auctioneer". */
export async function chooseAuctioneer(page: Page, label: string): Promise<void> {
  await page.getByRole("combobox", { name: "Auctioneer" }).selectOption({ label });
}

export async function addBots(host: Page, count: number, level = "easy"): Promise<void> {
  const people = host.getByRole("list", { name: "People" }).getByRole("listitem");
  const before = await people.count();
  await host.getByLabel("Bot level").selectOption(level);
  for (let added = 0; added < count; added++) await button(host, "Add bot").click();
  await expect(people).toHaveCount(before + count);
}

export async function start(host: Page): Promise<void> {
  await button(host, "Start game").click();
  await expect(button(host, "Start game")).toBeHidden();
}

/** Waits for the tally, skips its count, and gives it. */
export async function finalTally(page: Page, timeout?: number): Promise<Locator> {
  const tally = page.getByRole("region", { name: "Tally", exact: true });
  await expect(tally).toBeVisible({ timeout });
  // The count may end by itself first, and take the button with it.
  await button(page, "Skip the count").evaluateAll((skips) => {
    for (const skip of skips) (skip as HTMLElement).click();
  });
  await expect(page.getByRole("list", { name: "Series" })).toBeVisible({ timeout });
  return tally;
}

/** No axe violation in either theme, and nothing that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    // A thing that is fading in has no contrast to measure yet.
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) {
        const { endTime } = animation.effect?.getComputedTiming() ?? {};
        if (Number(endTime) < 2000) animation.finish();
      }
    });
    const { violations } = await new AxeBuilder({ page })
      .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"])
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`),
    );
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
  await page.emulateMedia({ colorScheme: null });
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
