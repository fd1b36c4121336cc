import { expect } from "playwright/test";
import { openAuctionRoom } from "../letter-auction/testing/lobby.ts";
import { button, choose } from "../testing/browser/controls.ts";
import { LAPTOP, PHONE } from "../testing/browser/devices.ts";
import { join, openParty, openRoom } from "../testing/browser/joining.ts";
import { addBots, chooseAuctioneer, houseRules, nextGame, noClocks } from "../testing/browser/lobby.ts";
import { rowOf } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

test("the lobby says why it cannot start, and guests see what the host sets", async ({ browser, server }) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Letter Auction", "Ann", LAPTOP);
  await expect(nextGame(ann)).toContainText("needs two people or more");
  await expect(button(ann, "Start game")).toBeDisabled();
  await expect(ann.getByRole("radio", { name: /Classic about \d+ min as published/ })).toBeChecked();
  await expect(ann.getByRole("radio", { name: /Quick about \d+ min Recommended/ })).toBeVisible();

  const ben = await join(browser, link, "Ben");
  await expect(nextGame(ben)).toContainText("Waiting for Ann to start.");
  await expect(nextGame(ben)).toContainText("Ann sells, and bids too.");
  await addBots(ann, 2, "hard");
  await button(ann, "Remove Radar 2").click();
  await expect(rowOf(ben, "Hard bot")).toHaveText([/Radar/]);
  await chooseAuctioneer(ann, "Automatic auctioneer");
  await expect(nextGame(ben)).toContainText(/3 players.*The clock sells/);
  await choose(ann, "Preset", "Quick");
  await expect(ben.getByRole("radio", { name: "Quick" })).toBeChecked();
  await expect(ben.getByRole("radio", { name: "Classic" })).toBeDisabled();
  await noClocks(ann);
  await expect(await houseRules(ben)).toContainText("1 changed");

  await choose(ben, "I want to", "Watch");
  await expect(rowOf(ann, "Ben")).toContainText("Watching");
  await choose(ann, "Game", "Hourglass");
  await expect(ben.getByRole("heading", { level: 1 })).toContainText("Hourglass");
});

test("on a phone the host is one tap from the presets, and a notice leaves the header clear", async ({
  browser,
  server,
}) => {
  const { people } = await openAuctionRoom(browser, server.url, { Ann: PHONE });
  const [{ page }] = people;
  const header = await page.getByRole("banner").boundingBox();
  // The notice fades. If it does so before it is measured, the link is copied again.
  await expect(async () => {
    await button(page, "Copy link").click();
    const notice = await page
      .getByRole("status", { name: "Notices" })
      .getByText("Link copied.")
      .boundingBox({ timeout: 2000 });
    expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);
  }).toPass({ timeout: 30_000 });

  await button(page, "Classic Change").click();
  await expect(page.getByRole("group", { name: "Preset" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: /^Quick/ }).click();
  await expect(button(page, "Quick Change")).toBeVisible();
});

test("a new room is set for a party, and its host plays, runs the auction or watches", async ({
  browser,
  server,
}) => {
  const { host: ann, link } = await openParty(browser, server.url, "Letter Auction", "Ann");
  const ben = await join(browser, link, "Ben");
  await addBots(ann, 1);
  await expect(ann.getByRole("radio", { name: /Recommended/ })).toHaveAccessibleName(/^Party/);
  await expect(ann.getByRole("radio", { name: /^Party/ })).toBeChecked();
  await expect(nextGame(ann)).toContainText(/3 players.*The clock sells/);
  await expect(ben.getByRole("radio", { name: "Run the auction" })).toBeHidden();

  for (const [part, outcome] of [
    ["Run the auction", /2 players.*You sell, and do not bid/],
    ["Watch", /2 players.*The clock sells/],
    ["Run the auction", /2 players.*You sell, and do not bid/],
    ["Play", /3 players.*The clock sells/],
  ] as const) {
    await choose(ann, "I want to", part);
    await expect(nextGame(ann)).toContainText(outcome);
  }

  await choose(ann, "Game", "Hourglass");
  await expect(ben.getByRole("radio", { name: /^Three rounds.*Recommended/ })).toBeChecked();
});
