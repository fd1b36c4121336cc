// What a scene shows only after a tap or two: sheets, folds, choices and complaints.
import { expect, type Page } from "playwright/test";
import { cardsOf } from "../../hourglass/testing/table.ts";
import { moreBids } from "../../letter-auction/testing/lots.ts";
import { tradePanel } from "../../letter-auction/testing/trades.ts";
import { planWords, rack } from "../../letter-auction/testing/words.ts";
import { button, sheet } from "../../testing/browser/controls.ts";
import { PHONE } from "../../testing/browser/devices.ts";
import { houseRules } from "../../testing/browser/lobby.ts";
import { openSheet, toolsFor } from "../../testing/browser/room.ts";

type Step = (page: Page) => Promise<unknown>;

function sheetBehind(name: string | RegExp): Step {
  return async (page) => {
    await button(page, name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
  };
}

/** For a sheet whose contents a laptop shows beside the table, with no tap. */
function onPhone(step: Step): Step {
  return async (page) => page.viewportSize().width === PHONE.viewport.width && step(page);
}

/** By scene, then by what the state is called. Each is reached from the scene as it loads. */
export const STATES: Record<string, Record<string, Step>> = {
  home: {
    async "the guide skipped"(page) {
      await button(page, "Skip the guide").first().click();
      await button(page, /^Your rival/).click();
      await expect(button(sheet(page, "The ladder"), /^Radar/)).toBeVisible();
    },
    "a room for friends": sheetBehind("Play with friends"),
    async "teaching a class"(page) {
      await button(page, "Teach a class").click();
      await expect(button(page, "Open the class")).toBeVisible();
    },
    async "a wrong code"(page) {
      await page.getByLabel("Room code").fill("hello");
      await button(page, "Join").click();
      await expect(page.getByText("That is not a room code.")).toBeVisible();
    },
  },
  "class-lobby-teams": { "a pupil being moved": sheetBehind("Cleo") },
  "audience-hopeful": { chat: sheetBehind("Chat") },
  "audience-host": {
    async "a search, and the host's folds"(page) {
      await page.getByRole("searchbox", { name: "Search people" }).fill("lucia");
      await expect(page.getByText("3 people found")).toBeVisible();
      for (const fold of ["Play in teams", "For an audience"]) await page.getByText(fold).click();
      for (const name of ["Make teams", "Draw seats by lot"]) await expect(button(page, name)).toBeVisible();
    },
  },
  "room-lobby-host": { "house rules": houseRules },
  "room-lobby-host-hourglass": { "house rules": houseRules },
  "room-lobby-guest": { "house rules": houseRules },
  "room-lobby-guest-letters": { "house rules": houseRules },
  "room-chat": {
    async "a line that is too long"(page) {
      await (await openSheet(page, "Chat")).getByLabel("Message", { exact: true }).fill("a".repeat(10_000));
      await button(page, "Send").click();
      await expect(page.getByRole("alert")).toContainText("280 characters");
    },
  },
  "room-hourglass": {
    rules: sheetBehind("Rules"),
    "a player's options": (page) => toolsFor(page, "Ben"),
  },
  "room-letters": {
    rules: sheetBehind("Rules"),
    async "the menu"(page) {
      await (await openSheet(page, "Menu")).getByText("A fair shuffle").click();
      await expect(page.getByRole("code")).toBeVisible();
    },
  },
  "hourglass-last-cards": {
    async "a card chosen"(page) {
      await cardsOf(page).first().click();
      await expect(cardsOf(page).last()).toHaveAccessibleDescription("Your bid");
    },
  },
  "hourglass-rivals-pick": {
    async "a rival's stack turned over"(page) {
      await page.keyboard.press("n");
      await expect(page.getByRole("figure")).toBeVisible();
    },
  },
  "hourglass-eight": {
    collections: onPhone(async (page) => {
      await button(page, "Collections, and who leads each number").click();
      await expect(page.getByRole("dialog").getByRole("rowheader")).toHaveCount(8);
    }),
  },
  "letters-party": {
    async "every control open"(page) {
      await moreBids(page);
      await (await planWords(page)).fill("radio");
      await expect(button(page, /^Max/)).toBeVisible();
    },
  },
  "letters-guided-trade": { "an offer for a letter": sheetBehind(/^Z from/) },
  "letters-bid-crowd": { "the deck": onPhone(sheetBehind(/see the deck and all racks$/)) },
  "letters-words-fifty": {
    async "a word begun"(page) {
      for (const place of [0, 20]) await rack(page).getByRole("button").nth(place).click();
      await expect(page.getByRole("main")).toContainText("scores 2.");
    },
    "two-letter words": sheetBehind(/^2-letter/),
  },
  "letters-words-trading": { offers: tradePanel },
  "letters-words-offering": {
    offers: tradePanel,
    async "an offer being changed"(page) {
      await button(await tradePanel(page), "Change").click();
      await expect(sheet(page, "Offer to Ann")).toBeVisible();
    },
  },
  "crowd-building": {
    "another rack": async (page) => {
      await onPhone((phone) => button(phone, "Racks").click())(page);
      await sheetBehind("Take on Ben")(page);
    },
  },
  "review-hourglass": { "a step": (page) => button(page, "Next step").click() },
  "review-letters": {
    async "a step, and every lot"(page) {
      await button(page, "Next step").click({ clickCount: 2 });
      await page.getByText("Every lot, as a table").click();
    },
  },
};
