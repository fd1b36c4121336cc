import { expect } from "playwright/test";
import { button, choose, closeSheet, region } from "../testing/browser/controls.ts";
import { PHONE } from "../testing/browser/devices.ts";
import { speedUp } from "../testing/browser/fast-clock.ts";
import { openTv } from "../testing/browser/joining.ts";
import { finalTally } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { minus, points } from "./testing/holdings.ts";
import { AUTOMATIC, openAuctionRoom, startSmall } from "./testing/lobby.ts";
import { lotPanel, lotUp, sell } from "./testing/lots.ts";

test("a commission fills as its letters are bought, is finished by a trade of two taps, and scores its bonus", async ({
  browser,
  server,
}) => {
  const { people, link } = await openAuctionRoom(browser, server.url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  const { page } = ann;
  const tv = await openTv(browser, link);
  await choose(page, "Preset", /^Party/);
  await speedUp(page, ben.page);
  await startSmall(people, { "Tiles in a lot": 1, "Tokens each": 100 }, AUTOMATIC);
  const shortest = region(page, "Your tiles and tokens")
    .getByRole("listitem")
    .first()
    .getByRole("img")
    .first();
  const word = await shortest.textContent();
  expect(word).toHaveLength(4);

  // Ann buys all but one of its letters, and Ben everything else.
  for (let number = 1; number <= 20; number++) {
    const tile = await lotUp(page, number);
    const missing = minus(word, ann.tiles);
    if (missing.length === 1 || !missing.includes(tile)) {
      await sell(number, ben, 1, [ann]);
      continue;
    }
    await expect(lotPanel(page)).toContainText(new RegExp(`For .*${word}`));
    await sell(number, ann, 1, [ben]);
  }
  const last = minus(word, ann.tiles);
  const unmade = page.getByRole("list", { name: "Commissions to make" }).getByRole("listitem").first();
  await expect(unmade.getByRole("img")).toHaveAccessibleName(`${word}, needs ${last}`);

  await button(unmade, `${last} from Ben`).tap();
  await button(page, "Send the offer").tap();
  await expect(button(unmade, "Asked Ben…")).toBeVisible();
  await button(ben.page, "See the offer").tap();
  await button(ben.page, "Accept").tap();
  await closeSheet(ben.page);
  await expect(button(page, `Break ${word}`)).toBeVisible();
  await expect(tv.getByRole("main")).toContainText(`for ${last}.`);
  await expect(tv.getByRole("main")).not.toContainText(word);

  for (const person of people) await button(person.page, "I'm done").tap();
  const score = points(word) + 4 * word.length;
  const cardOn = async (screen) =>
    (await finalTally(screen)).getByRole("listitem", { name: "Ann", exact: true });
  const card = await cardOn(page);
  await expect(card).toContainText(`${word}commission${score}`);
  await expect(card.getByText("Missed")).toHaveCount(2);
  // A big screen draws a commission in gold.
  await expect((await cardOn(tv)).locator(".tile[data-selected]")).toHaveText([...word]);

  await page.goto(await page.getByRole("link", { name: "Review this game" }).getAttribute("href"));
  const words = page.getByRole("article", { name: "Ann’s words" });
  for (const name of ["Played", "Best"])
    await expect(words.getByRole("list", { name })).toHaveText(`${word} commission ${score}`);
});
