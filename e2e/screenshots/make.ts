// Plays a little of each game against bots on the built server, and photographs it for the README.
import { fileURLToPath } from "node:url";
import { chromium, expect, type Page } from "playwright/test";
import { onScreen } from "../hourglass/testing/seats.ts";
import { cardsOf } from "../hourglass/testing/table.ts";
import { bid, bidControls, lotPanel } from "../letter-auction/testing/lots.ts";
import config from "../playwright.config.ts";
import { button, choose } from "../testing/browser/controls.ts";
import { PHONE } from "../testing/browser/devices.ts";
import { openRoom, openTv } from "../testing/browser/joining.ts";
import { addBots, noClocks, setRules, start } from "../testing/browser/lobby.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";

const FOLDER = fileURLToPath(new URL("../../docs/screenshots/", import.meta.url));
const SHARP_PHONE = { ...PHONE, deviceScaleFactor: 2 };
/** Enough for the racks to look lived in. */
const FIRST_LOTS = 11;
const SCORES_SETTLE_MS = 1500;
const PATIENCE = { timeout: 180_000 };

const server = await startClockedServer();
const browser = await chromium.launch(config.use.launchOptions);

async function photograph(page: Page, name: string) {
  const hints = button(page, /^Dismiss/);
  while (await hints.first().isVisible()) await hints.first().click();
  await page.screenshot({ path: `${FOLDER}${name}.jpg`, quality: 80, animations: "disabled" });
}

async function letterAuction() {
  const { host, link } = await openRoom(browser, server.url, "Letter Auction", "Ann", SHARP_PHONE);
  await addBots(host, 3, "medium");
  await choose(host, "Preset", /^Party/);
  await setRules(host, { Clocks: "None" });
  const tv = await openTv(browser, link);
  await start(host);
  await expect(lotPanel(host)).toBeVisible(PATIENCE);
  const lots = Number(/of (\d+)/.exec(await lotPanel(host).getByRole("heading").innerText())[1]);
  const pass = button(bidControls(host), "Pass");
  const done = button(host, "I'm done");
  const remark = tv.locator(".bubble[data-speaking]");
  // With no clocks, a lot stays up for its photograph until Ann passes.
  for (let lot = 1, isTaken = false; lot <= lots; lot++) {
    await expect(lotPanel(host)).toContainText(`Lot ${lot} of`, PATIENCE);
    if (!isTaken && lot > FIRST_LOTS) {
      await expect(tv.getByText(/leads \d/).first()).toBeVisible(PATIENCE);
      isTaken = await remark.isVisible();
      if (isTaken) await Promise.all([photograph(tv, "tv"), photograph(host, "bidding")]);
    }
    if (lot <= FIRST_LOTS && lot % 4 === 2) await bid(host, 25);
    else await pass.click();
  }
  await expect(host.getByText("Everyone else is done.")).toBeVisible(PATIENCE);
  await done.click();
  await expect(tv.getByRole("heading", { name: "And the last word" })).toBeVisible(PATIENCE);
  await tv.waitForTimeout(SCORES_SETTLE_MS);
  await photograph(tv, "finale");
  await Promise.all([tv.close(), host.close()]);
}

async function hourglass() {
  const { host } = await openRoom(browser, server.url, "Hourglass", "Ann", SHARP_PHONE);
  await addBots(host, 3, "medium");
  await noClocks(host);
  await start(host);
  const ann = onScreen("Ann", host);
  await expect.poll(ann.isToMove, PATIENCE).toBe(true);
  await ann.play(0, 0);
  await expect(cardsOf(host)).toHaveCount(4, PATIENCE);
  await expect.poll(ann.isToMove, PATIENCE).toBe(true);
  await cardsOf(host).nth(1).tap();
  await photograph(host, "hourglass");
}

try {
  await letterAuction();
  await hourglass();
} finally {
  await browser.close();
  await server.stop();
}
