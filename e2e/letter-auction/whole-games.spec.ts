import { expect, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import { button, expectAccessible, LAPTOP, PHONE, start, watch } from "../support/people.ts";
import {
  AUTOMATIC,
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
  score,
  sell,
  sellTheRest,
  setRules,
  shut,
  stage,
  startSmall,
  typeWord,
  wordField,
  wordsIn,
} from "./saleroom.ts";

const server = serverForEachTest();

test("a hundred tiles under the host's gavel, with a trade and a spectator, then a game under the winner's", async ({
  browser,
}) => {
  test.setTimeout(1_500_000);
  const { people, link } = await gather(browser, server().url, {
    Max: PHONE,
    Ann: PHONE,
    Ben: PHONE,
  });
  const [max, ann, ben] = people;
  const spectator = await watch(browser, link, "Sam", { ...PHONE, reducedMotion: "reduce" });
  await setRules(max.page, { Clocks: "None" });
  await start(max.page);
  ann.tokens = ben.tokens = 100;

  for (let number = 1; number <= 100; number++) {
    const [buyer, rival] = number % 2 ? [ann, ben] : [ben, ann];
    await button(max.page, `Turn up lot ${number}`).click();
    const [tile] = await Promise.all([lotUp(buyer.page, number), lotUp(rival.page, number)]);
    await Promise.all([button(buyer.page, "Bid 1").click(), button(rival.page, "Pass").click()]);
    book(buyer, tile, 1);
  }
  await expect(stage(spectator)).toContainText("Lot 100 of 100");
  await expect(stage(spectator)).toContainText("Sold");
  expect((ann.tiles + ben.tiles).match(/E/g)).toHaveLength(12);
  await button(max.page, "On to the words").click();

  // Fifty tiles are all in view on a phone.
  await expectRack(ann);
  await expect(rack(ann.page).getByRole("button").last()).toBeInViewport({ ratio: 0.9 });
  const letter = ben.tiles[0];
  await offerToBuy(ann, ben, letter, 3);
  await button(ben.page, "See the offer").click();
  await button(ben.page, "Accept").click();
  bookTrade(ann, ben, letter, 3);
  await expect(line(spectator, `Ann gave Ben 3 tokens for ${letter}.`)).toBeVisible();
  for (const { page } of [ann, ben]) await shut(page);

  // Ben stops at one word, so Ann wins.
  await typeWord(ben, wordsIn(ben.tiles)[0]);
  await button(ben.page, "I'm done").click();
  await expect(line(spectator, "1 of 2 done")).toBeVisible();
  await expect(spectator.locator("body")).not.toContainText(ben.words[0]);
  await finish([ann]);
  for (const page of [max.page, ann.page, ben.page, spectator]) await expectTally(page, [ann, ben]);

  await button(ann.page, "Take the gavel").click();
  await expect(line(max.page, "is choosing who sells next")).toBeHidden();
  await button(max.page, "Play again").click();
  for (const person of [max, ben]) Object.assign(person, { tiles: "", tokens: 100, words: [] });
  await button(ann.page, "Turn up lot 1").click();
  await sell(1, max, 4, [ben]);
  await expect(button(ann.page, "Turn up lot 2")).toBeVisible();
  await expect(stage(spectator)).toContainText(/4 tokens.*Max.*Sold/);
  await expect(paddle(ann.page)).toBeHidden();
});

test("of two people, the auctioneer bids too, and only turns up the lots", async ({ browser }) => {
  const { people } = await gather(browser, server().url, {
    Ann: { ...PHONE, reducedMotion: "no-preference" },
    Ben: LAPTOP,
  });
  const [ann, ben] = people;
  await startSmall(people);
  await expect(line(ben.page, "Ann turns up the next lot.")).toBeVisible();
  await expect(button(ann.page, "End early")).toBeHidden();
  await expectAccessible(ann.page);
  await button(ann.page, "Turn up a lot").click();
  await sell(1, ann, 7, [ben]);
  await expect(stage(ben.page)).toContainText(/7 tokens.*Ann.*Sold/);
  await button(ann.page, "Clock turns up").click();
  await sellTheRest(2, ann, ben);
  await finish(people);
  for (const { page } of people) await expectTally(page, people);
  await expectAccessible(ann.page);
});

test("a reload in each phase keeps the seat, the hand, the drafts and what was half built", async ({
  browser,
}) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  const { page } = ann;
  await startSmall(people, {}, AUTOMATIC);
  for (const number of [1, 2, 3]) await sell(number, ann, 2, [ben]);
  const last = await lotUp(page, 4);
  const [ready] = wordsIn(ann.tiles);
  for (const draft of [ready, "PIZZAZZ"]) {
    await wordField(page).fill(draft);
    await button(page, "Keep").click();
    await expect(button(page, `Drop ${draft}`)).toBeAttached();
  }
  await paddle(page).getByRole("spinbutton").fill("3");
  await button(page, "Max 3, a secret maximum").click();
  await expect(line(page, "You lead at 0.")).toBeVisible();
  await wordField(page).fill("hal");

  await page.reload();
  await expect(wordField(page)).toHaveValue("hal");
  await expect(wordField(page)).toBeFocused();
  await expect(line(page, "You lead at 0. Your secret maximum is 3.")).toBeVisible();
  await expect(page.getByRole("region", { name: "Your tiles and tokens" })).toContainText(
    `34 tokens${ann.tiles}`,
  );
  await wordField(page).clear();
  await expect(page.getByRole("img", { name: ready, exact: true })).toBeAttached();
  await expect(page.getByRole("img", { name: /^PIZZAZZ, needs .*Z/ })).toBeAttached();

  // The auction ends in the middle of a word.
  await wordField(page).fill("ga");
  await button(ben.page, "Pass").click();
  book(ann, last, 0);
  await expectWord(ann, ready);
  await page.keyboard.type("vel");
  await expect(wordField(page)).toHaveValue("gavel");
  await button(page, "Shuffle").click();
  const order = await rack(page).getByRole("button").allTextContents();
  await button(await market(page), "Make an offer to Ben").click();
  await pick(page, "Tiles you give", ann.tiles[0]);

  await page.reload();
  await expect(
    page.getByRole("dialog", { name: "Offer to Ben" }).getByRole("button", { pressed: true }),
  ).toHaveText(ann.tiles[0]);
  await shut(page);
  await expect(wordField(page)).toHaveValue("gavel");
  await expect(rack(page).getByRole("button")).toHaveText(order);
  await expect(button(page, `Break ${ready}`)).toBeAttached();
  await expect(button(page, "Drop PIZZAZZ")).toBeAttached();
  await button(page, "Clear the word").click();

  await finish(people);
  await expectTally(page, people);
  await page.reload();
  await expectTally(page, people);
});

test("a game is played by keyboard alone", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Max: LAPTOP, Ann: LAPTOP, Ben: LAPTOP });
  const [max, ann, ben] = people;
  await startSmall(people);
  async function press(page, key, name) {
    await expect(button(page, name).last()).toBeEnabled();
    await page.keyboard.press(key);
  }
  async function tabTo(target) {
    await expect(target).toBeEnabled();
    for (let stops = 0; stops < 60; stops++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await target.page().keyboard.press("Tab");
    }
    throw new Error(`The Tab key never reaches ${target}`);
  }
  async function activate(target) {
    await tabTo(target);
    await target.page().keyboard.press("Enter");
  }

  for (const number of [1, 2, 3, 4]) {
    const [buyer, rival] = number < 4 ? [ann, ben] : [ben, ann];
    await press(max.page, "Space", `Turn up lot ${number}`);
    book(buyer, await lotUp(buyer.page, number), 4);
    await lotUp(rival.page, number);
    await press(buyer.page, "s", "Bid 4");
    await expect(stage(max.page)).toContainText("4 tokens");
    if (number === 1) {
      await press(max.page, "o", "Going once");
      await press(max.page, "t", "Going twice");
      await press(max.page, "s", "Sold!");
    } else await press(rival.page, "p", "Pass");
  }
  await press(max.page, "Space", "On to the words");

  await activate(button(ann.page, "Make an offer to Ben"));
  await activate(ann.page.getByRole("group", { name: "Tiles you want" }).getByRole("button").first());
  await activate(button(ann.page, "Raise Tokens you pay"));
  await activate(button(ann.page, "Send the offer"));
  await activate(button(ben.page, "Accept"));
  bookTrade(ann, ben, ben.tiles[0], 1);
  await expectRack(ann);
  await expectRack(ben);
  // The button has gone, and the focus has not gone with it.
  await expect(ben.page.getByRole("region", { name: "Players and trades" }).locator(":focus")).toBeAttached();

  const tiles = rack(ann.page).getByRole("button");
  const [first, ...others] = await tiles.allTextContents();
  await tabTo(tiles.first());
  await ann.page.keyboard.press("Shift+End");
  await expect(tiles).toHaveText([...others, first]);
  await ann.page.keyboard.press("Space");
  await expect(wordField(ann.page)).toHaveValue(first);
  await activate(button(ann.page, "Take back a letter"));
  await ann.page.keyboard.press("w");
  for (const word of wordsIn(ann.tiles)) {
    await ann.page.keyboard.type(`${word.toLowerCase()}\n`);
    await expectWord(ann, word);
  }
  await expectAccessible(ann.page);
  for (const { page } of [ann, ben]) await activate(button(page, "I'm done"));
  await expectTally(max.page, [ann, ben]);
});

test("a game is played by touch on a phone: words are tapped and dragged together", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  const { page } = ann;
  await startSmall(people, {}, AUTOMATIC);
  for (const number of [1, 2, 3, 4]) {
    book(ann, await lotUp(page, number), 4);
    await button(page, "Bid 4").tap();
    await lotUp(ben.page, number);
    await button(ben.page, "Pass").tap();
  }
  await expectRack(ann);
  await expect(button(page, "I'm done")).toBeEnabled();

  const screen = await page.context().newCDPSession(page);
  async function drag(from, to, across = 0.5) {
    const [start, end] = [await from.boundingBox(), await to.boundingBox()];
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: start.x + start.width / 2, y: start.y + start.height / 2 });
    for (const nudge of [2, 1, 0])
      await touch("touchMove", { x: end.x + end.width * across + nudge, y: end.y + end.height / 2 });
    await touch("touchEnd");
  }
  const tiles = rack(page).getByRole("button");
  const free = (letter) =>
    rack(page).getByRole("button", { name: letter, exact: true, pressed: false }).last();

  await drag(tiles.first(), tiles.last());
  await expect(tiles).toHaveText([...ann.tiles.slice(1), ann.tiles[0]]);
  await button(page, /^Sort/).tap();
  await expect(tiles).toHaveText([...ann.tiles]);
  await button(page, /^Sort/).tap();
  await expect(tiles).toHaveText([
    ...ann.tiles.replace(/[^AEIOU]/g, ""),
    ...ann.tiles.replace(/[AEIOU]/g, ""),
  ]);

  const [word] = wordsIn(ann.tiles);
  for (const letter of word.slice(1)) await free(letter).tap();
  await drag(free(word[0]), wordField(page), 0.01);
  await expect(line(page, `${word} scores ${points(word)}.`)).toBeVisible();
  await expectAccessible(page);
  await button(page, "Add").tap();
  await expectWord(ann, word);
  await expect(page.getByRole("heading", { name: `Your score: ${score(ann)}` })).toBeVisible();
  await button(page, `Break ${word}`).tap();
  ann.words = [];
  await expectRack(ann);

  await button(page, /^2-letter/).tap();
  await expect(page.getByRole("dialog")).toContainText("OX");
  await expectAccessible(page);
  const short = button(page.getByRole("dialog"), /^[A-Z]{2}$/).first();
  const two = await short.textContent();
  await short.tap();
  // A word left in the tray is not lost by finishing.
  await expect(line(page, `${two} scores 2.`)).toBeVisible();
  await button(page, "I'm done").tap();
  await button(page, "Add it and finish").tap();
  await expectWord(ann, two);
  await expect(line(page, "You are done. Waiting for Ben.")).toBeVisible();
  await button(page, "Not done").tap();
  await expect(button(page, "I'm done")).toBeEnabled();
  await button(ben.page, "I'm done").tap();
  await expect(line(page, "Everyone else is done.")).toBeVisible();
  await button(page, "I'm done").tap();
  await expectTally(page, people);
});
