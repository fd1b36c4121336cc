import { readFileSync } from "node:fs";
import { expect, type Page } from "playwright/test";
import { AUTOMATIC, openAuctionRoom, startSmall } from "../letter-auction/testing/lobby.ts";
import { lotUp, sell, sellTheRest } from "../letter-auction/testing/lots.ts";
import { finish, typeWord, wordsIn } from "../letter-auction/testing/words.ts";
import { button, closeSheet, region } from "../testing/browser/controls.ts";
import { PHONE } from "../testing/browser/devices.ts";
import { openTv } from "../testing/browser/joining.ts";
import { openSheet } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

/** From now on, keeps all that a screen reader is told. */
async function listenTo(page: Page): Promise<() => Promise<string[]>> {
  const told = await page.getByRole("log", { name: "Commentary" }).evaluateHandle((log) => {
    const lines = [];
    const note = (changes) =>
      lines.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((line) => line.textContent)));
    new MutationObserver(note).observe(log, { childList: true });
    return lines;
  });
  return async () => (await told.jsonValue()).map((line) => line.replace(/[\u2068\u2069]/g, ""));
}

test("a game with a TV has an introduction, an auctioneer, and a finale that no phone spoils", async ({
  browser,
  server,
}) => {
  const { people, link } = await openAuctionRoom(browser, server.url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  const tv = await openTv(browser, link);
  const [tvHeard, benHeard] = [await listenTo(tv), await listenTo(ben.page)];
  await startSmall(people, {}, AUTOMATIC);
  await expect.poll(tvHeard).toContain("Welcome to Letter Auction! At the table: Ann and Ben.");

  await lotUp(tv, 1);
  await sell(1, ann, 2, [ben]);
  await expect
    .poll(async () => (await tvHeard()).join(" "))
    .toMatch(/First blood to Ann|Ann opens|Ann is a collector/);
  await sellTheRest(2, ann, ben);
  const [word] = wordsIn(ann.tiles);
  await typeWord(ann, word);
  await finish([ann, ben]);

  // The series has counted the win already.
  await expect(region(ben.page, "Finale")).toBeVisible();
  await expect((await openSheet(ben.page, "People")).getByText("1 win")).toBeHidden();
  await closeSheet(ben.page);
  await expect(button(ben.page, "Skip the finale")).toHaveCount(0);
  await expect.poll(async () => (await benHeard()).join(" ")).toContain(`${word.toLowerCase()}, `);

  // A phone that comes back joins the others, and does not begin again.
  await ben.page.reload();
  await expect(region(ben.page, "Finale").or(region(ben.page, "Tally"))).toBeVisible();
  await expect(ben.page.getByRole("heading", { name: /^(The finale|First, the purses)$/ })).toHaveCount(0);
  await button(ann.page, "Skip the finale").evaluateAll((skips) => skips.map((skip) => skip.click()));
  for (const page of [ann.page, ben.page, tv]) await expect(region(page, "Tally")).toBeVisible();
  await expect((await openSheet(ben.page, "People")).getByText("1 win")).toBeVisible();

  await expect(button(ann.page, "Save the picture")).toBeEnabled();
  const [download] = await Promise.all([
    ann.page.waitForEvent("download"),
    button(ann.page, "Save the picture").click(),
  ]);
  const png = readFileSync(await download.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1200,
    630,
  ]);
  await button(ann.page, "Play again").click();
  await lotUp(tv, 1);
});
