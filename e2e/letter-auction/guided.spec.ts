import { expect, type Page } from "playwright/test";
import { button, visibleText } from "../testing/browser/controls.ts";
import { guidedGame } from "../testing/browser/guided.ts";
import { expectNoScrolling } from "../testing/browser/layout.ts";
import { finalTally } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { bidControls, lotPanel } from "./testing/lots.ts";
import { rack, wordField } from "./testing/words.ts";

async function expectLesson(page: Page, words: string): Promise<void> {
  await expect(page.getByRole("note")).toContainText(words);
  await expectNoScrolling(page);
}

async function bidAfter(page: Page, lesson: string): Promise<void> {
  await expectLesson(page, lesson);
  await expect(bidControls(page)).toHaveAttribute("aria-busy", "false");
  await button(page, /^Bid \d+$/).tap();
}

test("a newcomer follows the coach, in their own time, from a first bid to a win", async ({
  browser,
  server,
}) => {
  const page = await guidedGame(browser, server.url, "letter-auction");
  await expectLesson(page, "Letters for sale");
  await expect(bidControls(page).getByRole("button")).toHaveCount(2);
  await expect(page.getByRole("main")).not.toContainText("PRIZE");
  await server.skip(120_000);
  await expect(lotPanel(page)).toContainText(/Lot 1 of 4.*No bids/);

  for (const lesson of ["Letters for sale", "Sold, to you!", "Outbid!"]) await bidAfter(page, lesson);
  await expectLesson(page, "Your secret word");
  await page.reload();
  await bidAfter(page, "Your secret word");
  await expectLesson(page, "Nothing that you need");
  await button(page, "Pass").tap();

  await expectLesson(page, "Tap C, A, T, S");
  // Among bots there is nobody to vote on an appeal.
  await wordField(page).fill("tca");
  await expect(visibleText(page, "TCA is not in the dictionary.")).toBeVisible();
  await expect(button(page, "Appeal")).toBeHidden();
  await wordField(page).clear();
  for (const letter of "CATS") await rack(page).getByRole("button", { name: letter, exact: true }).tap();
  await button(page, "Add").tap();
  await expectLesson(page, "PRIZE still needs Z");
  await button(page, /^Z from/).tap();
  await button(page, "Send the offer").tap();
  await expectLesson(page, "PRIZE is made!");
  await button(page, "I'm done").tap();

  const mine = (await finalTally(page)).getByRole("listitem", { name: "Ann", exact: true });
  await expect(mine).toContainText("PRIZEcommission29CATS6");
  await expect(mine.getByRole("img", { name: "winner" })).toBeVisible();
});
