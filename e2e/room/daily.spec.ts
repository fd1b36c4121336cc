import { expect, type Page } from "playwright/test";
import { button, region } from "../testing/browser/controls.ts";
import { newDevice, PHONE } from "../testing/browser/devices.ts";
import { endGame, finalTally } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

const card = (page: Page) => region(page, "The daily auction");
const result = (page: Page) => region(page, "Your daily result");

/** Lets every clock run out, with no move of the person's. */
async function playOut(server, page: Page): Promise<void> {
  await expect(button(page.getByRole("banner"), /^Menu/)).toBeVisible();
  const isOver = () => server.skip(200_000).then(() => region(page, "Tally").isVisible());
  await expect.poll(isOver, { intervals: [20], timeout: 60_000 }).toBe(true);
}

test("a streak runs across a change of daylight saving, and only first tries on their day count", async ({
  browser,
  frozenServer: server,
}) => {
  const page = await newDevice(browser, { ...PHONE, timezoneId: "Europe/Paris" });
  async function homeAt(time: string): Promise<void> {
    await page.clock.setFixedTime(time);
    await page.goto(server.url);
  }

  await homeAt("2025-03-29T23:30+01:00");
  await button(card(page), "Play today’s deal").click();
  await page.waitForURL(/\/r\//);
  const room = page.url();
  await page.goto(server.url);
  await button(card(page), "Continue your game").click();
  await expect(page).toHaveURL(room);
  await playOut(server, page);
  await expect(result(page)).toContainText("1 day in a row");
  await expect(result(page).getByRole("article", { name: "Best words from your tiles" })).toContainText(/\d/);
  await expect(result(page).getByLabel("Your result, with no spoilers")).toHaveValue(
    /^Going Once · Mar 29, 2025 · English\n([🥇🥈] )?\d+ points\n[🟨⬛]{10}\n☆☆☆.*\n🔥 1 day in a row\nhttp:\S+\/$/u,
  );

  // The clocks have gone forward, so the very end of the next day is under 24 hours on.
  await homeAt("2025-03-30T23:59+02:00");
  await button(card(page), "Play today’s deal").click();
  await playOut(server, page);
  await page.reload();
  await expect(result(page)).toContainText("2 days in a row");

  await region(page, "Next game").getByRole("link", { name: "Home" }).click();
  await expect(card(page)).toBeVisible();
  await expect(region(page, "Your rooms")).toBeHidden();
  await button(card(page), "Your result").click();
  await expect(result(page)).toContainText("2 days in a row");
  await button(page, "Practise this deal").click();
  await endGame(page);
  await expect(await finalTally(page)).toContainText("Your first try stands");

  await homeAt("2025-04-01T00:01+02:00");
  await expect(card(page)).toContainText("Play each day for a streak · Longest: 2");
  await button(card(page), "Earlier days").click();
  await expect(button(page, "April 2, 2025")).toBeDisabled();
  await button(page, "Previous month").click();
  await expect(button(page, /^March 30, 2025: \d+ points/)).toBeVisible();
  await button(page, "March 31, 2025").click();
  await button(page, "Play this day’s deal").click();
  await playOut(server, page);
  await page.goto(server.url);
  await expect(card(page)).toContainText("Play each day for a streak · Longest: 2");
});

test("a player with no name is asked for one by a challenge, and can go on to a new deal", async ({
  browser,
  frozenServer: server,
}) => {
  const page = await newDevice(browser, PHONE);
  await page.clock.setFixedTime("2025-03-29T12:00Z");
  await page.goto(server.url);
  await button(card(page), "Play today’s deal").click();
  await playOut(server, page);
  await button(result(page), "Challenge a friend").click();
  await button(page, "Save and send").click();
  await expect(result(page).getByRole("alert")).toContainText("name");
  await page.getByLabel("Your name").fill("Maya");
  await button(page, "Save and send").click();
  const challenge = page.getByLabel("The challenge to send");
  await expect(challenge).toBeVisible();
  await expect(page.getByLabel("Your name")).toBeHidden();

  const link = (await challenge.inputValue()).split("\n").at(-1);
  expect(await (await fetch(link)).text()).toContain("Maya scored");
  const friend = await newDevice(browser, PHONE);
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: /Can you beat .?Maya/ })).toBeVisible();

  await button(page, "Play a new deal").click();
  await expect(region(page, "The lot")).toBeVisible();
});
