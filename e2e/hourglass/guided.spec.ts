import { expect, type Page } from "playwright/test";
import { guidedGame } from "../testing/browser/guided.ts";
import { expectNoScrolling } from "../testing/browser/layout.ts";
import { finalTally } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { onScreen } from "./testing/seats.ts";
import { cardsOf, openStacksOf, stacksOf } from "./testing/table.ts";

/** Waits for a lesson, and then for the rival to have moved. */
async function expectLesson(page: Page, words: string): Promise<void> {
  await expect(page.getByRole("note")).toContainText(words);
  await expect(openStacksOf(page).first()).toBeVisible();
  await expectNoScrolling(page);
}

test("a newcomer follows the coach, in their own time, and leaves the rival the minus", async ({
  browser,
  server,
}) => {
  const page = await guidedGame(browser, server.url, "hourglass");
  const ann = onScreen("Ann", page);
  await expectLesson(page, "Tap your −5");
  await server.skip(120_000);
  expect(await ann.hand()).toEqual([-5, 1, 2, 3, 3]);
  await cardsOf(page).first().tap();
  await expectLesson(page, "hides your −5");
  await stacksOf(page).first().tap();

  await expectLesson(page, "Your last card is your bid");
  await ann.play(3, 1);
  await expectLesson(page, "Only the majority scores");
  await page.reload();
  await expectLesson(page, "Only the majority scores");
  await expect(stacksOf(page).first()).toHaveAccessibleDescription("");
  await cardsOf(page).last().tap();
  await openStacksOf(page).last().tap();

  await expectLesson(page, "What is a stack worth?");
  await expect(stacksOf(page).first()).toHaveAccessibleDescription(/cards are hidden/);
  await cardsOf(page).last().tap();
  await openStacksOf(page).last().tap();

  await expectLesson(page, "Which stack has your −5?");
  await ann.pick(1);
  await expect(await finalTally(page)).toContainText("holds more −5s, 2 to 1, so only they score −5.");
});

test("a newcomer who ignores the coach bids the minus, and is told what it cost", async ({
  browser,
  server,
}) => {
  const page = await guidedGame(browser, server.url, "hourglass");
  for (const words of ["Tap your −5", "so lay your −5", "so lay yours", "Lay your −5 now"]) {
    await expectLesson(page, words);
    await cardsOf(page).last().tap();
    await openStacksOf(page).first().tap();
  }
  await expectLesson(page, "That is you, with your −5.");
  await onScreen("Ann", page).pick(0);
  await expect(await finalTally(page)).toContainText("You hold more −5s, 2 to 1, so only you score −5.");
});
