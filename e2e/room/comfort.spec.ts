import { expect, type Page, test } from "playwright/test";
import { cardsOf } from "../hourglass/players.ts";
import {
  AUTOMATIC,
  bid,
  gather,
  lotUp,
  rack,
  sell,
  sellTheRest,
  shut,
  startSmall,
  typeWord,
  wordsIn,
} from "../letter-auction/saleroom.ts";
import { serverForEachTest } from "../support/each-test.ts";
import { button, choose, finalTally, LAPTOP, noClocks, PHONE, start } from "../support/people.ts";
import { endGame, notices } from "./testing/rooms.ts";

const server = serverForEachTest();

/** Scrolling up and down brings every control under a finger, and nothing is off to the side. */
async function expectWithinReach(page: Page): Promise<void> {
  const outOfReach = () =>
    page.evaluate(() => {
      const { clientWidth, scrollWidth } = document.documentElement;
      const within = document.querySelector("dialog[open]") ?? document;
      const lost = [...within.querySelectorAll("button, a, select, summary, input")].filter((control) => {
        if (!control.checkVisibility({ visibilityProperty: true })) return false;
        if (control.closest("[inert], .visually-hidden")) return false;
        const across = control.getBoundingClientRect();
        if (across.left < -1 || across.right > clientWidth + 1) return true;
        control.scrollIntoView({ block: "center" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = document.elementFromPoint(x + width / 2, y + height / 2);
        return !(control.closest("label") ?? control).contains(hit);
      });
      const names = lost.map((control) => control.ariaLabel || control.textContent || control.outerHTML);
      return scrollWidth > clientWidth ? [...names, "the page scrolls sideways"] : names;
    });
  await expect.poll(outOfReach).toEqual([]);
}

test("both games are within reach at twice the size, and log no error", async ({ browser }) => {
  const zoomed = { viewport: { width: 640, height: 400 } };
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: zoomed });
  const [ann, ben] = people;
  const errors = [];
  for (const { page } of people) {
    await page.addInitScript(() =>
      addEventListener("securitypolicyviolation", (breach) => console.error(`Refused ${breach.blockedURI}`)),
    );
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", ({ message }) => errors.push(message));
    await page.reload();
    await expect(button(page, "Menu")).toBeVisible();
  }
  await ann.page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  const expectBothReach = () => Promise.all(people.map(({ page }) => expectWithinReach(page)));
  await expectBothReach();

  await startSmall(people, {}, AUTOMATIC);
  for (const { page } of people) await lotUp(page, 1);
  await expectBothReach();
  await sellTheRest(1, ben, ann);
  await expect(rack(ann.page)).toBeVisible();
  await typeWord(ben, wordsIn(ben.tiles)[0]);
  await expectBothReach();

  await endGame(ann.page);
  for (const { page } of people) await finalTally(page);
  await expect(ben.page.getByRole("img", { name: "winner" })).toHaveCount(0);
  await expectBothReach();

  await button(ann.page, "Back to lobby").click();
  await choose(ann.page, "Game", /^Hourglass/);
  await expect(ann.page.getByRole("heading", { level: 1 })).toContainText("Hourglass");
  await noClocks(ann.page);
  await expectBothReach();
  await start(ann.page);
  for (const { page } of people) await expect(cardsOf(page)).toHaveCount(5);
  await expectBothReach();
  expect(errors).toEqual([]);
});

/** Notes each tone's pitch, each flight, and each vibration. */
async function spyOn(page: Page) {
  const notes = await page.evaluateHandle(() => {
    const notes = { tones: [], flights: 0, shakes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.tones.push(this.frequency.value);
      start.call(this, when);
    };
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...how) {
      if (this.querySelector(".tile")) notes.flights++;
      return animate.apply(this, how);
    };
    navigator.vibrate = () => ++notes.shakes > 0;
    return notes;
  });
  return () => notes.jsonValue();
}

const PITCH = { bid: 1568, outbid: 494, gavel: 170, turn: 1175 };

test("a sale is heard and seen to fly, unless sound and motion are off", async ({ browser }) => {
  const lively = { ...LAPTOP, reducedMotion: "no-preference" };
  const { people } = await gather(browser, server().url, { Ann: lively, Ben: LAPTOP });
  const [ann, ben] = people;
  await button(ben.page, "Menu").click();
  await ben.page.getByRole("switch", { name: "Sound and vibration" }).uncheck();
  await shut(ben.page);
  const [anns, bens] = [await spyOn(ann.page), await spyOn(ben.page)];
  const heard = (pitch) => expect.poll(async () => (await anns()).tones).toContain(pitch);

  await startSmall(people, {}, AUTOMATIC);
  await lotUp(ann.page, 1);
  await bid(ann.page, 2);
  await heard(PITCH.bid);
  await lotUp(ben.page, 1);
  await bid(ben.page, 3);
  await heard(PITCH.outbid);
  await button(ann.page, "Pass").click();
  await heard(PITCH.gavel);
  await expect.poll(async () => (await anns()).flights).toBeGreaterThan(0);

  // A lot calls only somebody who is looking elsewhere.
  await lotUp(ann.page, 2);
  expect((await anns()).tones).not.toContain(PITCH.turn);
  expect((await anns()).shakes).toBe(0);
  for (const { page } of people)
    await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await sell(2, ann, 2, [ben]);
  await heard(PITCH.turn);
  expect((await anns()).shakes).toBeGreaterThan(0);

  await lotUp(ben.page, 3);
  expect(await bens()).toEqual({ tones: [], flights: 0, shakes: 0 });
});

test("on a phone the host is one tap from the presets, and a notice leaves the header clear", async ({
  browser,
}) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE });
  const [{ page }] = people;
  await button(page, "Copy link").click();
  const notice = await notices(page).boundingBox();
  const header = await page.getByRole("banner").boundingBox();
  expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);

  await button(page, "Classic Change").click();
  await expect(page.getByRole("group", { name: "Preset" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("radio", { name: /^Quick/ }).click();
  await expect(button(page, "Quick Change")).toBeVisible();
});
