import { expect, type Locator, type Page } from "playwright/test";
import { onScreen } from "../hourglass/testing/seats.ts";
import { cardsOf, openStacksOf } from "../hourglass/testing/table.ts";
import { lotPanel, lotUp } from "../letter-auction/testing/lots.ts";
import { button, choose, closeSheets, region, sheet } from "../testing/browser/controls.ts";
import { FIRST_TIME, LAPTOP, newDevice, PHONE } from "../testing/browser/devices.ts";
import { type GameName, join, openParty, openTv } from "../testing/browser/joining.ts";
import { expectNoScrolling } from "../testing/browser/layout.ts";
import { addBots, start } from "../testing/browser/lobby.ts";
import { endGame, finalTally, openSheet, rowOf } from "../testing/browser/room.ts";
import { skipUntil, test } from "../testing/browser/test.ts";

const NEW_PHONE = { ...PHONE, ...FIRST_TIME };

const readyCheck = (page: Page) => region(page, "Ready check");

async function playSolo(page: Page, site: string, game: GameName): Promise<void> {
  await page.goto(site);
  await button(region(page, game), "Play against bots").click();
}

async function chooseRival(page: Page, within: Page | Locator, level: string): Promise<void> {
  await button(within, /^Your rival/).click();
  await button(sheet(page, "The ladder"), new RegExp(level)).click();
  await expect(button(within, /^Your rival/)).toContainText(level);
}

async function expectRivals(page: Page, level: string): Promise<void> {
  await expect(button(page, "Skip the guide")).toBeHidden();
  await expect(rowOf(await openSheet(page, "People"), level)).toHaveCount(2);
  await closeSheets(page);
}

test("a first solo game is guided, claims no shuffle, and leads on to a real one", async ({
  browser,
  server,
}) => {
  const page = await newDevice(browser, NEW_PHONE);
  await playSolo(page, server.url, "Hourglass");
  const menu = await openSheet(page, "Menu");
  await expect(menu).toContainText("This device");
  await expect(menu).not.toContainText("A fair shuffle");
  await closeSheets(page);
  for (const left of [4, 3, 2, 1]) {
    await expect(openStacksOf(page).first()).toBeVisible();
    await cardsOf(page).last().tap();
    await openStacksOf(page).first().tap();
    if (left > 1) await expect(cardsOf(page)).toHaveCount(left);
  }
  await expect(page.getByRole("note")).toContainText("That is you");
  await onScreen("Guest", page).pick(0);
  await finalTally(page);
  await expect(button(page, "Play the guide again")).toBeVisible();

  const home = await page.context().newPage();
  await home.goto(server.url);
  await expect(button(region(home, "Hourglass"), "Guided game")).toBeVisible();
  await expect(region(home, "Letter Auction")).toContainText("Your first game is guided");
  await region(home, "Your past games")
    .getByRole("link")
    .evaluate((link: HTMLElement) => link.click());
  await expect(region(home, "Replay")).toBeVisible();
  await expect(home.getByText("A fair shuffle")).toBeHidden();

  await chooseRival(page, page, "Hard bot");
  await button(page, "Play a real game").click();
  await expect(cardsOf(page).first()).toBeVisible();
  await expectRivals(page, "Hard bot");
});

test("the guide can be skipped, and played again", async ({ browser, frozenServer: server }) => {
  const page = await newDevice(browser, NEW_PHONE);
  await playSolo(page, server.url, "Letter Auction");
  await button(page.getByRole("banner"), "Skip the guide").click();
  await expectRivals(page, "Beginner bot");

  await page.goto(server.url);
  await expect(region(page, "Your rooms").getByRole("link")).toHaveCount(1);
  await button(region(page, "Hourglass"), "Skip the guide").click();
  await expect(cardsOf(page).first()).toBeVisible();
  await expectRivals(page, "Beginner bot");

  await page.goto(server.url);
  await chooseRival(page, region(page, "Hourglass"), "Medium bot");
  await playSolo(page, server.url, "Hourglass");
  await expect(cardsOf(page).first()).toBeVisible();
  await expectRivals(page, "Medium bot");

  await page.goto(server.url);
  await button(region(page, "Hourglass"), "Guided game").click();
  await endGame(page);
  await button(page, "Play the guide again").click();
  await expect(page.getByRole("note")).toContainText("1 of");
});

test("a solo game stands still under a sheet, and a game with company does not", async ({
  browser,
  frozenServer: server,
}) => {
  const page = await newDevice(browser);
  await playSolo(page, server.url, "Letter Auction");
  await skipUntil(server, lotPanel(page).getByRole("heading", { name: /^Lot 1 of/ }));
  await button(page, "Rules").click();
  await expect(page.getByRole("dialog")).toContainText("Clock stopped");
  await server.skip(120_000);
  await closeSheets(page);
  await lotUp(page, 1);
  await skipUntil(server, lotPanel(page).getByRole("heading", { name: /^Lot 2 of/ }));

  const { host: ann, link } = await openParty(browser, server.url, "Letter Auction", "Ann");
  const ben = await join(browser, link, "Ben");
  await start(ann);
  await button(ann, "Rules").click();
  await skipUntil(server, lotPanel(ben).getByRole("heading", { name: /^Lot 2 of/ }));
  await expect(ann.getByRole("dialog")).not.toContainText("Clock stopped");
});

test("a table with a first-timer is briefed on every screen, once", async ({
  browser,
  frozenServer: server,
}) => {
  const { host: ann, link } = await openParty(browser, server.url, "Letter Auction", "Ann", LAPTOP);
  const ben = await join(browser, link, "Ben", NEW_PHONE);
  const tv = await openTv(browser, link);
  await addBots(ann, 1);
  await choose(ann, "I want to", "Run the auction");
  await start(ann);
  for (const page of [ann, ben, tv]) {
    await expect(region(page, "How to play")).toContainText("Fill your secret words");
    await expectNoScrolling(page);
  }
  const title = region(ben, "How to play").getByRole("heading");
  await button(ben, "Next step").click();
  const turnedTo = await title.textContent();
  await button(ben, "Previous step").click();
  await expect(title).not.toHaveText(turnedTo);

  await button(ann, "I’m ready").click();
  await expect(readyCheck(tv)).toContainText(/Waiting for .?Ben/);
  await ben.reload();
  await button(ben, "I’m ready").click();
  for (const page of [ann, ben, tv]) await expect(readyCheck(page)).toBeHidden();

  await endGame(ann);
  await finalTally(ann);
  await button(ann, "Play again").click();
  await expect(region(ben, "Tally")).toBeHidden();
  await expect(lotPanel(ben)).toBeVisible();
});

test("the host can start without somebody who is not ready", async ({ browser, frozenServer: server }) => {
  const { host: ann, link } = await openParty(browser, server.url, "Hourglass", "Ann", NEW_PHONE);
  const ben = await join(browser, link, "Ben");
  await start(ann);
  await expect(readyCheck(ben)).toBeVisible();
  await button(ben, "Rules").click();
  await button(ann, "I’m ready").click();
  await button(ann, "Start now").click();
  await expect(ben.getByRole("dialog")).toBeHidden();
  await expect(cardsOf(ben)).toHaveCount(5);
});
