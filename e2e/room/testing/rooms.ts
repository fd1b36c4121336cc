import { type Browser, test as base, expect, type Locator, type Page } from "playwright/test";
import {
  button,
  everybodyLeaves,
  type GameName,
  join,
  noClocks,
  openRoom,
  start,
} from "../../support/people.ts";
import { startTestServer } from "../../support/server.ts";

export const test = base.extend<{ server: Awaited<ReturnType<typeof startTestServer>> }>({
  async server({ browser }, use) {
    const server = await startTestServer();
    await use(server);
    await everybodyLeaves(browser);
    await server.stop();
  },
});

/** Ann hosts, and Ben has joined. */
export async function roomForTwo(browser: Browser, site: string, game: GameName = "Hourglass") {
  const { host: ann, link } = await openRoom(browser, site, game, "Ann");
  return { ann, ben: await join(browser, link, "Ben"), link };
}

/** A game of Hourglass with no clocks, before its first move. */
export async function gameForTwo(browser: Browser, site: string) {
  const room = await roomForTwo(browser, site);
  await noClocks(room.ann);
  await start(room.ann);
  for (const page of [room.ann, room.ben]) await expect(cards(page)).toHaveCount(5);
  return room;
}

export function cards(page: Page): Locator {
  return page.getByRole("list", { name: "Your hand" }).getByRole("button");
}

export async function handOf(page: Page): Promise<(string | null)[]> {
  await expect(cards(page).first()).toBeVisible();
  return cards(page).evaluateAll((all) => all.map((card) => card.getAttribute("aria-label")));
}

/** Whichever of them is called plays a card. Gives that player. */
export async function playCard(players: Page[]): Promise<Page> {
  const open = (page: Page) => page.getByRole("button", { name: /^Stack \d/, disabled: false });
  let mover = players[0];
  await expect(async () => {
    const counts = await Promise.all(players.map((page) => open(page).count()));
    mover = players[counts.findIndex((count) => count > 0)];
    expect(mover).toBeDefined();
  }).toPass({ timeout: 30_000 });
  const held = await cards(mover).count();
  await cards(mover).first().click();
  await open(mover).first().click();
  await expect(cards(mover)).toHaveCount(held - 1);
  return mover;
}

export function sheet(page: Page, name: string | RegExp): Locator {
  return page.getByRole("dialog", { name });
}

export async function openSheet(page: Page, name: "Menu" | "People" | "Chat"): Promise<Locator> {
  await button(page.getByRole("banner"), new RegExp(`^${name}`)).click();
  return sheet(page, name);
}

export async function closeSheets(page: Page): Promise<void> {
  while ((await page.getByRole("dialog").count()) > 0) await page.keyboard.press("Escape");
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
export async function vanish(page: Page, name: string, witness: Page): Promise<void> {
  await page.goto("about:blank");
  await expect(rowOf(await openSheet(witness, "People"), name)).toContainText("Offline");
  await closeSheets(witness);
}

export function notices(page: Page): Locator {
  return page.getByRole("status", { name: "Notices" });
}

export function connection(page: Page): Locator {
  return page.getByRole("status", { name: "Connection" });
}

export function nextGame(page: Page): Locator {
  return page.getByRole("status", { name: "Next game" });
}
