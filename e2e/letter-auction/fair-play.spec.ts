import { expect, type Page, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import { addBots, button, expectAccessible, LAPTOP, PHONE } from "../support/people.ts";
import {
  AUTOMATIC,
  bid,
  book,
  bookTrade,
  expectRack,
  expectTally,
  expectWord,
  finish,
  gather,
  line,
  lotUp,
  market,
  offerToBuy,
  paddle,
  pick,
  points,
  rack,
  sell,
  sellTheRest,
  shut,
  stage,
  startSmall,
  typeWord,
  wordField,
  wordsIn,
} from "./saleroom.ts";

const server = serverForEachTest();

/** From now on all that this page sends is 300 ms late, and can be held up altogether. */
async function slowLine(page: Page) {
  const wire = await page.evaluateHandle(() => {
    const state = { open: Promise.resolve(), release() {} };
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      const copy = structuredClone(data);
      state.open.then(() => setTimeout(() => send.call(this, copy), 300));
    };
    return state;
  });
  return {
    hold: () =>
      wire.evaluate((state) => {
        state.open = new Promise((open) => {
          state.release = open;
        });
      }),
    release: () => wire.evaluate((state) => state.release()),
  };
}

/** Taps a bid button in the very instant that the stage first shows this text. */
async function tapWhenShown(page: Page, text: string, index: number) {
  const target = await paddle(page)
    .getByRole("button", { name: /^(Pass|Bid \d+)$/ })
    .nth(index)
    .elementHandle();
  await stage(page).evaluate(
    (element, [wanted, tapped]) => {
      const observer = new MutationObserver(() => {
        if (!element.textContent.includes(wanted)) return;
        observer.disconnect();
        tapped.click();
      });
      observer.observe(element, { subtree: true, childList: true, characterData: true });
    },
    [text, target],
  );
}

test("nobody pays more than they saw, and a stray tap never lands on the next lot", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: LAPTOP, Ben: PHONE });
  const [ann, ben] = people;
  await startSmall(people, {}, AUTOMATIC);
  book(ben, await lotUp(ben.page, 1), 12);

  // The price rises between the press and the release.
  await expect(button(ann.page, "Bid 4")).toBeEnabled();
  await button(ann.page, "Bid 4").hover();
  await ann.page.mouse.down();
  await bid(ben.page, 8);
  await expect(stage(ann.page)).toContainText("8 tokens");
  await expect(paddle(ann.page)).toHaveAttribute("aria-busy", "false");
  await ann.page.mouse.up();
  await expect(line(ann.page, "The price is already 8. Nothing was bid.")).toBeVisible();

  // It rises an instant before the tap.
  await bid(ann.page, 9);
  await expect(line(ann.page, "You lead at 9.")).toBeVisible();
  await expect(paddle(ann.page)).toHaveAttribute("aria-busy", "false");
  await tapWhenShown(ann.page, "12 tokens", 1);
  await bid(ben.page, 12);
  await expect(line(ann.page, "The price is already 12. Nothing was bid.")).toBeVisible();

  // A pass closes the lot. Neither its second tap nor a tap meant for that lot touches the next.
  await tapWhenShown(ben.page, "Lot 2 of", 3);
  await button(ann.page, "Pass").dblclick();
  await lotUp(ben.page, 2);
  for (const { page } of people) {
    await expect(button(page, "Pass")).toBeEnabled();
    await expect(stage(page)).toContainText("No bids");
  }

  // Ann has fewer tiles, so an equal bid is hers, whoever was first.
  book(ann, await lotUp(ann.page, 2), 5);
  await bid(ben.page, 5);
  await expect(line(ann.page, "You have priority: match 5 to take the lead.")).toBeVisible();
  await expect(paddle(ann.page)).toHaveAttribute("aria-busy", "false");
  await button(ann.page, "Bid 5").dblclick();
  await expect(line(ben.page, "You lost the tie at 5: Ann has priority.")).toBeVisible();
  await expect(ben.page.locator("[data-live-region]").first()).toContainText("You lost the tie at 5");
  await button(ben.page, "Pass").click();

  // A secret maximum answers for Ann, and Ben never sees it.
  book(ann, await lotUp(ann.page, 3), 7);
  await bid(ann.page, 23, "Max");
  await expect(stage(ben.page)).toContainText("0 tokensAnn");
  await bid(ben.page, 6);
  await expect(line(ben.page, "Outbid: Ann leads at 7.")).toBeVisible();
  await expect(ben.page.locator("body")).not.toContainText(/\b23\b/);
  await button(ben.page, "Pass").click();

  await sellTheRest(4, ann, ben);
  await finish(people);
  await expectTally(ann.page, people);
});

test("on a slow line a tap shows at once, and one that comes too late is put right", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Max: PHONE, Ann: PHONE, Ben: PHONE });
  const [{ page: desk }, ann, ben] = people;
  const lag = await slowLine(ann.page);
  await startSmall(people);
  await button(desk, "Turn up lot 1").click();
  book(ben, await lotUp(ben.page, 1), 2);
  await button(ann.page, "Pass").click();
  await expect(line(ann.page, "You passed.")).toBeVisible();

  await lag.hold();
  await button(ann.page, "Bid 7").click();
  await expect(line(ann.page, "Bidding 7…")).toBeVisible();
  await bid(ben.page, 2);
  await button(desk, "Turn up lot 2").click();
  await lotUp(ben.page, 2);
  await lag.release();
  await expect(ann.page.getByRole("status", { name: "Notices" })).toContainText(
    "That letter was already sold.",
  );
  await expect(stage(ann.page)).toContainText(/Lot 2 of 4.*No bids/);

  await sell(2, ann, 1, [ben]);
  for (const number of [3, 4]) {
    await button(desk, `Turn up lot ${number}`).click();
    await sell(number, ann, 1, [ben]);
  }
  await button(desk, "On to the words").click();
  await expectRack(ann);
  await lag.hold();
  await typeWord(ann, wordsIn(ann.tiles)[0]);
  await expectRack(ann);
  await lag.release();

  // Entered before the dictionary has answered, a non-word comes back to be mended.
  await button(ann.page, `Break ${ann.words.pop()}`).click();
  await expectRack(ann);
  await lag.hold();
  await wordField(ann.page).fill(ann.tiles);
  await wordField(ann.page).press("Enter");
  await expect(wordField(ann.page)).toHaveValue("");
  await lag.release();
  await expect(wordField(ann.page)).toHaveValue(ann.tiles);
  await expect(button(ann.page, `Break ${ann.tiles}`)).toBeHidden();
  await wordField(ann.page).clear();
  await finish([ann, ben]);
  await expectTally(desk, [ann, ben]);
});

test("only the terms that were shown go through, once, and nobody's work is disturbed", async ({
  browser,
}) => {
  const { people } = await gather(browser, server().url, { Ann: LAPTOP, Ben: PHONE, Cleo: PHONE });
  const [ann, ben, cleo] = people;
  await startSmall(people, {}, AUTOMATIC);
  for (const number of [1, 2, 3, 4]) await sell(number, ann, 1, [ben, cleo]);
  const isOnlyCopy = (letter) => ann.tiles.split(letter).length === 2;
  const word = wordsIn(ann.tiles).find((found) => [...found].some(isOnlyCopy));
  const letter = [...word].find(isOnlyCopy);
  await typeWord(ann, word);

  // Offers come in while Ann is typing.
  await button(ann.page, "Shuffle").click();
  const order = await rack(ann.page).getByRole("button").allTextContents();
  await wordField(ann.page).fill("half");
  await ann.page.keyboard.press("Shift+ArrowLeft");
  await offerToBuy(ben, ann, letter, 6);
  await offerToBuy(cleo, ann, letter, 2);
  const offers = ann.page.getByRole("list", { name: "Open offers" }).getByRole("listitem");
  await expect(offers).toHaveCount(2);
  await expect(rack(ann.page).getByRole("button")).toHaveText(order);
  await ann.page.keyboard.type("t");
  await expect(wordField(ann.page)).toHaveValue("halt");
  await wordField(ann.page).clear();
  const [fromBen, fromCleo] = ["Ben", "Cleo"].map((name) => offers.filter({ hasText: name }));
  await expect(fromBen).toContainText(`This breaks ${word} (${points(word)} points).`);
  await expectAccessible(ben.page);

  // Ben lowers his price under Ann's finger.
  await expect(button(fromBen, "Accept")).toBeEnabled();
  await button(fromBen, "Accept").hover();
  await ann.page.mouse.down();
  await button(ben.page, "Change").click();
  await ben.page.getByRole("spinbutton", { name: "Tokens you pay" }).fill("1");
  await expectAccessible(ben.page);
  await button(ben.page, "Send the offer").click();
  await expect(fromBen).toContainText("Ben changed the offer");
  await expect(button(fromBen, "I see")).toBeEnabled();
  await ann.page.mouse.up();
  await button(fromBen, "I see").click();
  await expect(button(fromBen, "Accept")).toBeVisible();
  await button(fromBen, "Decline").click();
  await expect(await market(ben.page)).toContainText("Ann declined your offer.");

  await button(cleo.page, "Withdraw").click();
  await expect(line(ann.page, "Cleo withdrew their offer.")).toBeVisible();

  // Ann promises the one tile to both. The first to accept has it.
  await offerToBuy(cleo, ann, letter, 3);
  await button(fromCleo, "Counter").click();
  await ann.page.getByRole("spinbutton", { name: "Tokens you ask" }).fill("5");
  await expect(ann.page.getByRole("dialog")).toContainText(`This breaks ${word}`);
  await button(ann.page, "Send the offer").click();
  await button(ann.page, "Make an offer to Ben").click();
  await pick(ann.page, "Tiles you give", letter);
  await button(ann.page, "Send the offer").click();
  await expect(button(ben.page, "Accept")).toBeVisible();
  await button(cleo.page, "Accept").dblclick();
  bookTrade(cleo, ann, letter, 5);
  ann.words = [];
  await expect(button(ben.page, "Accept")).toBeHidden();
  await expect(await market(ben.page)).toContainText(`Ann gave Cleo ${letter} for 5 tokens.`);
  await expect(await market(ann.page)).toContainText("Your offer to Ben lapsed");

  for (const { page } of [ben, cleo]) await shut(page);
  await finish(people);
  await expectTally(cleo.page, people);
});

test("a phone's keyboard corrects nothing, and hides nothing that is needed", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  const { page } = ann;
  await startSmall(people, {}, AUTOMATIC);
  const field = wordField(page);
  for (const name of ["autocorrect", "autocapitalize", "autocomplete"])
    await expect(field).toHaveAttribute(name, "off");
  await expect(field).toHaveAttribute("spellcheck", "false");
  const tiles = await lotUp(page, 1);

  await field.tap();
  await page.setViewportSize({ width: 360, height: 330 });
  await page.keyboard.type(" Gavel ");
  const needed = [
    stage(page),
    field,
    line(page, "GAVEL scores 9. You need"),
    button(page, "Pass"),
    button(page, "Bid 4"),
  ];
  for (const part of needed) await expect(part).toBeInViewport({ ratio: 0.99 });
  await button(page, "Bid 4").tap();
  await expect(line(page, "You lead at 4.")).toBeVisible();
  await expect(field).toBeFocused();

  // A draft that needs a letter of the lot flags it.
  const draft = ["JUKEBOX", "QUIZ", "WAVY", "FIGHT", "CLAMP", "DRONES"].find((word) =>
    [...word].some((letter) => tiles.includes(letter)),
  );
  await field.fill(draft);
  await field.press("Enter");
  await expect(stage(page)).toContainText(`For ${draft}`);
  await page.setViewportSize(PHONE.viewport);
  await button(page, `Drop ${draft}`).tap();
  await expect(stage(page)).not.toContainText(`For ${draft}`);
  await button(ben.page, "Pass").click();
  book(ann, tiles, 4);
  await sellTheRest(2, ann, ben);

  await expectRack(ann);
  await field.tap();
  await page.setViewportSize({ width: 360, height: 330 });
  await field.fill("it's");
  await expect(line(page, "One word, of the letters A to Z.")).toBeVisible();
  const [word] = wordsIn(ann.tiles);
  await field.fill(`${word[0]}${word.slice(1).toLowerCase()} `);
  for (const part of [
    field,
    line(page, `${word} scores`),
    rack(page).getByRole("button").last(),
    button(page, "Add"),
  ]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  await button(page, "Add").tap();
  await expect(field).toBeFocused();
  await page.setViewportSize(PHONE.viewport);
  await expectWord(ann, word);
  await finish(people);
  await expectTally(page, people);
});

test("twelve bidders fit a small phone, and the buttons and the focus stay put", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE });
  const { page } = people[0];
  await addBots(page, 11);
  await startSmall(people, { "Tiles in play": 60, "Tokens each": 150 }, AUTOMATIC);
  await lotUp(page, 1);
  const pass = button(page, "Pass");
  const spot = await pass.boundingBox();
  const rivals = page.getByRole("list", { name: "Bidders" }).getByRole("listitem");
  await expect(rivals).toHaveCount(11);
  await pass.focus();
  await expect(pass).toBeEnabled();
  await page.keyboard.press("Enter");
  await expect(stage(page)).toContainText("Lot 2 of 12", { timeout: 180_000 });

  await expect(pass).toBeFocused();
  expect(await pass.boundingBox()).toEqual(spot);
  for (const part of [stage(page), rivals.last(), wordField(page), paddle(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  const scrolling = await pass.evaluate((element) => {
    const found = [];
    for (let box = element; box; box = box.parentElement) {
      if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        found.push(box.className);
    }
    return found;
  });
  expect(scrolling).toEqual([]);
  await expectAccessible(page);
  await button(page, /see the deck and all racks$/).tap();
  await expect(page.getByRole("dialog")).toContainText("50 tiles still to come");
  await expectAccessible(page);
});
