import { expect, type Page } from "playwright/test";
import { AUTOMATIC, openAuctionRoom, startSmall } from "../letter-auction/testing/lobby.ts";
import { bid, lotUp, sell } from "../letter-auction/testing/lots.ts";
import { button, closeSheet } from "../testing/browser/controls.ts";
import { LAPTOP, MOTION } from "../testing/browser/devices.ts";
import { openTv } from "../testing/browser/joining.ts";
import { endGame } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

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

const PITCH = { bid: 1568, outbid: 494, bass: 261.63 / 2, gavel: 170, turn: 1175 };

test("a sale is heard and seen to fly, unless sound and motion are off", async ({ browser, server }) => {
  const lively = { ...LAPTOP, ...MOTION };
  const { people } = await openAuctionRoom(browser, server.url, { Ann: lively, Ben: LAPTOP });
  const [ann, ben] = people;
  await button(ben.page, "Menu").click();
  await ben.page.getByRole("switch", { name: "Sound and vibration" }).uncheck();
  await closeSheet(ben.page);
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

  // A new lot chimes only in a hidden tab.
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

test("a TV with its sound on plays the music and the sale, and a phone keeps to its own cues", async ({
  browser,
  server,
}) => {
  const { people, link } = await openAuctionRoom(browser, server.url, { Ann: LAPTOP, Ben: LAPTOP });
  const [ann, ben] = people;
  await startSmall(people, {}, AUTOMATIC);
  const tv = await openTv(browser, link);
  const [anns, tvs] = [await spyOn(ann.page), await spyOn(tv)];
  const heard = (notes, pitch) =>
    expect.poll(async () => (await notes()).tones.map(Math.round)).toContain(Math.round(pitch));
  await tv.keyboard.press("Enter");
  await expect(tv.getByRole("switch", { name: "Sound" })).toBeChecked();

  await lotUp(ann.page, 1);
  await bid(ann.page, 2);
  await heard(tvs, PITCH.bid);
  await lotUp(ben.page, 1);
  await bid(ben.page, 3);
  // Each bid on a lot rings a semitone higher.
  await heard(tvs, PITCH.bid * 2 ** (1 / 12));
  await heard(anns, PITCH.outbid);
  await button(ann.page, "Pass").click();
  await heard(tvs, PITCH.gavel);
  await lotUp(ann.page, 2);
  expect((await anns()).tones).not.toContain(PITCH.gavel);

  await endGame(ann.page);
  await button(ann.page, "Back to lobby").click();
  await heard(tvs, PITCH.bass);
  expect((await anns()).tones.map(Math.round)).not.toContain(Math.round(PITCH.bass));
});
