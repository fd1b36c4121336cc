import { expect } from "playwright/test";
import { LAPTOP, MOTION, PHONE } from "../testing/browser/devices.ts";
import { openTv } from "../testing/browser/joining.ts";
import { test } from "../testing/browser/test.ts";
import { AUTOMATIC, openAuctionRoom, startSmall } from "./testing/lobby.ts";
import { lotUp, sell } from "./testing/lots.ts";

/** Runs in the page. Notes where each flying tile starts, and where the sold ones lie. */
function watchFlights() {
  const boxes = (root: ParentNode, selector: string) =>
    [...root.querySelectorAll(selector)].flatMap((tile) => {
      const { x, y, width } = tile.getBoundingClientRect();
      return [x, y, width];
    });
  const flights = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...how) {
    const from = document.querySelector(".la-last-sale[hidden]") ? ".la-lot" : ".la-last-sale";
    if (this.querySelector(".tile"))
      flights.push({ from, flying: boxes(this, ".tile"), sold: boxes(document, `${from} .tile`) });
    return animate.apply(this, how);
  };
  return flights;
}

test("sold tiles start their flight exactly where they lie, on a phone, a laptop and a TV", async ({
  browser,
  server,
}) => {
  const { people, link } = await openAuctionRoom(browser, server.url, { Ann: PHONE, Ben: LAPTOP });
  const [ann, ben] = people;
  const screens = [ann.page, ben.page, await openTv(browser, link)];
  await startSmall(people, {}, AUTOMATIC);
  await lotUp(ann.page, 1);
  for (const page of screens) await page.emulateMedia(MOTION);
  const watched = await Promise.all(screens.map((page) => page.evaluateHandle(watchFlights)));
  await sell(1, ann, 2, [ben]);
  for (const flights of watched) {
    await expect.poll(() => flights.jsonValue()).toHaveLength(1);
    const [{ flying, sold }] = await flights.jsonValue();
    expect(flying).toHaveLength(5 * 3);
    expect(flying).toEqual(sold.map((pixels) => expect.closeTo(pixels, 0)));
  }
  // The TV holds the sale on its stage, so there the large tiles fly.
  expect(await watched[2].jsonValue()).toMatchObject([{ from: ".la-lot" }]);
});
