import { defaultDictionary } from "@going-once/words";
import { expect, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import { button, expectAccessible, houseRules, LAPTOP, openTv, PHONE, watch } from "../support/people.ts";
import {
  AUTOMATIC,
  bid,
  book,
  expectTally,
  expectWord,
  finish,
  gather,
  line,
  loose,
  lotUp,
  minus,
  type Person,
  rack,
  sell,
  sellTheRest,
  shut,
  sorted,
  stage,
  startSmall,
  wordField,
} from "./saleroom.ts";

const server = serverForEachTest();

/** Puts some loose tiles that spell no word to the table, and gives them. */
async function appeal(person: Person, skip = 0): Promise<string> {
  const tiles = loose(person);
  const nonsense = [5, 6, 7, 8]
    .map((length) => tiles.slice(0, length))
    .filter((text) => !defaultDictionary().has(text));
  const word = nonsense[skip];
  await expect(rack(person.page)).toBeVisible();
  await wordField(person.page).fill(word);
  await expect(line(person.page, `${word} is not in the dictionary.`)).toBeVisible();
  await button(person.page, "Appeal").click();
  await button(person.page, "Put it to the table").click();
  return word;
}

test("sealed bids stay secret, and five tokens make a point", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: LAPTOP });
  const [ann, ben] = people;
  await expect((await houseRules(ann.page)).getByRole("group", { name: "Bids" })).toBeVisible();
  await expectAccessible(ann.page);
  await startSmall(people, { Bids: "Sealed", "Tokens per point": "5", "Tokens each": 200 }, AUTOMATIC);
  await expect(line(ann.page, "5 kept tokens score 1 point; a letter earns about 2.")).toBeVisible();
  await expect(button(ann.page, /^Max/)).toBeHidden();

  book(ann, await lotUp(ann.page, 1), 37);
  await bid(ann.page, 37);
  await expect(line(ann.page, "Your sealed bid of 37 is in.")).toBeVisible();
  await expect(stage(ben.page)).toContainText("1 of 2 in");
  await expect(ben.page.getByRole("main")).not.toContainText("37");
  await expectAccessible(ben.page);
  await bid(ben.page, 12);
  await expect(stage(ben.page)).toContainText(`Sold${ann.tiles}Ann37 tokens`);
  await sellTheRest(2, ann, ben);
  await finish(people);
  await expectTally(ben.page, people, 5);
});

test("the desk takes spoken bids, calls, undoes a sale, rules on words and calls time, in view of the TV", async ({
  browser,
}) => {
  const { people, link } = await gather(browser, server().url, { Max: PHONE, Ann: PHONE, Ben: PHONE });
  const [{ page: desk }, ann, ben] = people;
  const tv = await openTv(browser, link);
  await startSmall(people, { Bids: "Spoken" });

  await button(desk, "Turn up lot 1").click();
  const first = await lotUp(tv, 1);
  await button(desk, /^Ann bids 1,/).click();
  await button(desk, /^Ben bids 2,/).click();
  await button(desk, "Going once").click();
  await expect(stage(tv)).toContainText("2 tokensBenGoing once");
  await desk.getByRole("spinbutton", { name: "Next bid" }).fill("9");
  await button(desk, /^Ann bids 9,/).click();
  await expect(line(ben.page, "Outbid: Ann leads at 9.")).toBeVisible();
  await expectAccessible(desk);
  await expectAccessible(tv);
  for (const call of ["Going once", "Going twice", "Sold!"]) await button(desk, call).click();
  await expect(stage(tv)).toContainText("9 tokensAnnSold");

  await button(desk, "Undo sale").click();
  for (const page of [desk, ann.page, ben.page, tv])
    await expect(stage(page)).toContainText(`Undone${first}`);
  await button(desk, "Turn up lot 1").click();
  expect(await lotUp(tv, 1)).toBe(first);
  await sell(1, ann, 3, [ben]);

  // Ending early sells the lot that has a bid, and deals out the other ten tiles.
  await button(desk, "Turn up lot 2").click();
  book(ben, await lotUp(tv, 2), 1);
  await button(desk, /^Ben bids 1,/).click();
  await expect(stage(tv)).toContainText("1 tokenBen");
  await button(desk, "End early").click();
  await button(desk, "End the auction").click();
  await expect(line(tv, "10 unsold tiles were dealt out.")).toBeVisible();
  for (const person of [ann, ben]) {
    await expect(rack(person.page).getByRole("button")).toHaveCount(10);
    const tiles = sorted((await rack(person.page).getByRole("button").allTextContents()).join(""));
    expect(minus(tiles, person.tiles)).toHaveLength(5);
    person.tiles = tiles;
  }

  const refused = await appeal(ann);
  await expect(line(tv, `Ann put ${refused} to the table.`)).toBeVisible();
  await expectAccessible(desk);
  await expectAccessible(tv);
  await button(desk, "Refuse").click();
  await expect(line(ann.page, `${refused} is not allowed.`)).toBeVisible();
  const allowed = await appeal(ann, 1);
  await button(desk, "Allow").click();
  await expectWord(ann, allowed);

  await button(desk, "Call time").click();
  await button(desk, "Give 30 seconds").click();
  await expect(tv.getByRole("heading", { name: "Time is called" })).toBeVisible();
  await server().skip(31_000);
  await expectTally(tv, [ann, ben]);
  await expectAccessible(tv);
  expect(
    await tv.getByRole("list", { name: "Scores" }).evaluate((list) => list.scrollHeight - list.clientHeight),
  ).toBe(0);
});

test("the auctioneer holds the clock, pauses, and leaves the calls and the lots to the clock", async ({
  browser,
}) => {
  const { people, link } = await gather(browser, server().url, { Max: LAPTOP, Ann: PHONE, Ben: PHONE });
  const [{ page: desk }, ann, ben] = people;
  const spectator = await watch(browser, link, "Sam");
  await startSmall(people, { Clocks: "Relaxed", "Tiles in play": 10 });
  const clockCalls = button(desk, "Clock calls");
  await clockCalls.click();
  await expect(clockCalls).toHaveAttribute("aria-pressed", "false");
  await button(desk, "Turn up lot 1").click();
  book(ann, await lotUp(ann.page, 1), 6);
  await bid(ann.page, 6);
  await expect(line(spectator, "The bid is with Ann.")).toBeVisible();
  await expectAccessible(spectator);
  await expectAccessible(desk);

  await button(desk, "Pause").click();
  await expect(ann.page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await button(desk, "Resume").click();
  await clockCalls.click();
  await button(desk, "Hold").click();
  await expect(stage(ben.page)).toContainText("Held");
  await server().skip(15_000);
  await button(desk, "Clock turns up").click();
  await expect(stage(ben.page)).toContainText(/Lot 1 of 2.*Held/);
  await button(desk, "Hold").click();

  // From here nobody lifts a finger. The last lot has no bid, so it goes to Ben, who has fewest tiles.
  book(ben, await lotUp(spectator, 2), 0);
  await expect(spectator.getByRole("heading", { name: "Words and trades" })).toBeVisible({ timeout: 60_000 });
  await expect(ann.page.getByRole("timer", { name: "Time left" })).toBeVisible();
  await finish([ann, ben]);
  await expectTally(spectator, [ann, ben]);
});

test("with no neutral auctioneer, the other players vote on a word", async ({ browser }) => {
  const { people } = await gather(browser, server().url, { Ann: PHONE, Ben: PHONE });
  const [ann, ben] = people;
  await startSmall(people, {}, AUTOMATIC);
  await button(ben.page, "Rules").click();
  await expect(ben.page.getByRole("dialog")).toContainText("The 20 tiles come up 5 at a time.");
  await expect(ben.page.getByRole("row", { name: "Points 2 4 6 9 12 15 18 19" })).toBeAttached();
  await expectAccessible(ben.page);
  await shut(ben.page);
  await sellTheRest(1, ann, ben);

  const word = await appeal(ann);
  await expect(line(ben.page, `Is ${word} a word?`)).toBeVisible();
  await expect(button(ann.page, "Allow")).toBeHidden();
  await button(ben.page, "Allow").click();
  await expectWord(ann, word);
  await finish(people);
  await expectTally(ben.page, people);
});
