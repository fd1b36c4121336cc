import { expect } from "playwright/test";
import { button } from "../testing/browser/controls.ts";
import { newDevice, TV } from "../testing/browser/devices.ts";
import { openTv } from "../testing/browser/joining.ts";
import { noClocks, start } from "../testing/browser/lobby.ts";
import { shownIn } from "../testing/browser/notices.ts";
import { connection, endGame, finalTally, openSheet, rowOf, setSwitch } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { gameForTwo, playCard, roomForTwo } from "./testing/ann-and-ben.ts";

test("the TV follows a room from lobby to tally, with no input", async ({ browser, server }) => {
  const { ann, ben, link } = await roomForTwo(browser, server.url);
  await setSwitch(ann, "Lock the room", true);
  const tv = await newDevice(browser, TV);
  await tv.goto(`${link}/tv`);
  await expect(tv.getByRole("alert")).toHaveText("The host has locked this room.");
  await setSwitch(ann, "Lock the room", false);
  await expect(tv.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(rowOf(tv, "")).toHaveText(["Ann", "Ben"]);
  await tv.reload();
  await expect(rowOf(ann, "Big screen")).toHaveCount(1);

  await noClocks(ann);
  await start(ann);
  await expect(tv.getByRole("region", { name: "Stacks" })).toBeVisible();
  await button(await openSheet(ben, "Chat"), "👏").click();
  await expect.poll(() => shownIn(tv, "Reactions")).toEqual(["Ben 👏"]);
  await endGame(ann);
  await finalTally(tv);
  await expect(tv.getByRole("button")).toHaveCount(0);
  await button(ann, "Back to lobby").click();
  await expect(tv.getByRole("img", { name: "QR code" })).toBeVisible();
  await expect(ann.getByRole("link", { name: "Ended early" })).toHaveAttribute("href", /\/g\/[\w-]+$/);
});

test("one tap has the TV call the game aloud", async ({ browser, server }) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  const tv = await openTv(browser, link);
  const spoken: string[] = [];
  await tv.exposeFunction("heard", (text: string) => spoken.push(text));
  await tv.evaluate(() => {
    speechSynthesis.speak = (line) => {
      window.heard(line.text);
      line.dispatchEvent(new Event("end"));
    };
  });
  await expect(tv.getByRole("region", { name: "Stacks" })).toBeVisible();
  const first = await playCard([ann, ben]);
  await expect(tv.getByRole("log", { name: "Commentary" })).toContainText(/stack/i);
  expect(spoken).toEqual([]);

  await tv.getByRole("main").click();
  await expect(tv.getByRole("switch", { name: "Call aloud" })).toBeChecked();
  await playCard([first === ann ? ben : ann]);
  await expect.poll(() => spoken.join(" ")).toMatch(/stack/i);
});

test("screens are kept awake in a game, and the TV catches up after a sleep", async ({ browser, server }) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  const tv = await openTv(browser, link);
  for (const page of [ben, tv]) {
    await page.addInitScript(() => {
      window.locks = new Set();
      navigator.wakeLock.request = async () => {
        const lock = { release: async () => window.locks.delete(lock) };
        window.locks.add(lock);
        return lock;
      };
    });
    await page.reload();
    await expect.poll(() => page.evaluate(() => window.locks.size)).toBe(1);
  }

  await expect(tv.getByRole("region", { name: "Stacks" })).toBeVisible();
  await tv.context().setOffline(true);
  await expect(connection(tv)).toHaveText("Offline. Reconnecting…");
  await endGame(ann);
  await expect.poll(() => ben.evaluate(() => window.locks.size)).toBe(0);
  await tv.context().setOffline(false);
  await tv.evaluate(() => {
    // A browser drops the lock while the page is hidden.
    window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await expect(await finalTally(tv)).toContainText("ended early");
  expect(await tv.evaluate(() => window.locks.size)).toBe(1);
});
