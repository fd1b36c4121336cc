import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, type Page, test } from "playwright/test";
import { labelsOf, printed, spoken } from "../hourglass/players.ts";
import { scoresOf } from "../hourglass/scorekeeper.ts";
import { serverForEachTest } from "../support/each-test.ts";
import { button, expectAccessible, finalTally, LAPTOP, newDevice, PHONE, watch } from "../support/people.ts";
import { closeSessions } from "../support/sessions.ts";
import { begin, finishedAuction, finishHourglass, lobbyOf, NAMES } from "./finished.ts";

const server = serverForEachTest();

const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const captionOf = (page: Page) => page.getByRole("status", { name: "This step" });
const sliderOf = (page: Page) => page.getByRole("slider", { name: "Step" });
const show = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Show" }).selectOption({ label });

async function numbersIn(list): Promise<string[]> {
  return (await labelsOf(list.getByRole("img"))).map((label) => label.replace(/ [A-L]$/, ""));
}

async function finishedHourglass() {
  const { link, sessions } = await lobbyOf(server().url, "hourglass", {});
  await begin(sessions);
  return { link, ...(await finishHourglass(server().url, sessions)) };
}

test("an Hourglass review shows every card, or only what one seat saw", async ({ browser }) => {
  const { url, moments, collections } = await finishedHourglass();
  const page = await newDevice(browser);
  await page.goto(url);
  const scores = scoresOf(collections);
  await page.getByText("The scores as a table").tap();
  for (const [seat, name] of NAMES.entries()) {
    await expect(
      page.getByRole("list", { name: "Final scores" }).getByRole("listitem").filter({ hasText: name }),
    ).toHaveText(new RegExp(`${name}\\s*${printed(scores[seat])}$`));
    await expect(
      region(page, "Scores by round").getByRole("row", { name }).getByRole("cell").last(),
    ).toHaveText(printed(scores[seat]));
  }

  const [first] = moments;
  const stack = page.getByRole("list", { name: "Stack 1", exact: true });
  const starter = spoken(first.piles[0][0]);
  await button(page, "Next step").tap();
  await expect(captionOf(page)).toContainText(`face down on stack 1. It is ${printed(first.card)}.`);
  expect(await numbersIn(stack)).toEqual([starter, spoken(first.card)]);
  await expectAccessible(page);

  await show(page, `What ${NAMES.find((name) => name !== first.player.name)} saw`);
  await expect(captionOf(page)).toHaveText(/face down on stack 1\.$/);
  expect(await numbersIn(stack)).toEqual(["face-down card", "face-down card"]);
  expect(await numbersIn(page.getByRole("list", { name: `${first.player.name}’s hand` }))).toEqual(
    Array(4).fill("face-down card"),
  );
  await expect(page.getByText("The deck")).toBeHidden();
  await expect(page).toHaveURL(/step=1&seat=\d$/);
  await page.reload();
  await expect(captionOf(page)).toHaveText(/face down on stack 1\.$/);

  const pick = moments.find(({ phase }) => phase === "pick");
  const finding = page.getByRole("article", { name: `${pick.player.name}’s pick in round 1` });
  expect(await numbersIn(finding.getByRole("list"))).toEqual(pick.piles[pick.stack].map(spoken));
  const bid = collections[NAMES.indexOf(pick.player.name)][0];
  const alone = pick.piles.map((pile) => scoresOf([[...pile, bid], []])[0]);
  await expect(finding.getByRole("row", { name: /^Then/ }).getByRole("cell")).toHaveText(
    alone.map((points) => (points > 0 ? `+${points}` : printed(points))),
  );
  await button(finding, /^Show/).tap();
  await expect(captionOf(page)).toContainText("The bids, in picking order");
  await expect(captionOf(page)).toBeInViewport();
});

test("a Letter Auction review is scrubbed by keys, and skips the steps that a seat could not see", async ({
  browser,
}) => {
  const { url, racks, word } = await finishedAuction(server().url);
  const page = await newDevice(browser, LAPTOP);
  await page.goto(url);
  await expect(region(page, "Unsold tiles").getByRole("img")).toHaveText(/^[A-Z]{40}$/);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await expect(captionOf(page)).toContainText("leaves a maximum of 9.");
  await expect(region(page, "Ann")).toContainText("maximum 9");
  await expectAccessible(page);
  const everyStep = Number(await sliderOf(page).getAttribute("max"));

  await show(page, "What Cleo saw");
  await expect(captionOf(page)).toContainText("bids 1.");
  await expect(region(page, "Replay")).not.toContainText("maximum");
  // Ann's maximum and her word.
  await expect(sliderOf(page)).toHaveAttribute("max", String(everyStep - 2));

  await sliderOf(page).press("End");
  await expect(captionOf(page)).toContainText("The game is over.");
  await expect(region(page, "Ann").getByRole("list")).toContainText(word);
  await sliderOf(page).press("ArrowLeft");
  await expect(region(page, "Ann").getByRole("list")).toBeHidden();
  await expect(page.getByRole("list", { name: "Open offers" })).toContainText(`4 tokens for ${racks[2][0]}`);

  await sliderOf(page).press("Home");
  await button(page, "Play").press("Enter");
  await expect.poll(async () => Number(await sliderOf(page).inputValue())).toBeGreaterThan(1);
  await page.keyboard.press("p");
  await expect(button(page, "Play")).toBeFocused();
});

test("a Letter Auction review finds the points missed, the prices and the worst buy", async ({ browser }) => {
  const { id, url, prices, word } = await finishedAuction(server().url);
  const page = await newDevice(browser);
  await page.goto(url);
  const ann = page.getByRole("article", { name: "Ann’s words" });
  await expect(ann.getByRole("list", { name: "Played" })).toHaveText(`${word} 2`);
  await expect(ann.getByRole("list", { name: "Best" })).toBeVisible();
  const best = await ann.getByRole("list", { name: "Best" }).locator("b").allTextContents();
  const score = best.reduce(
    (total, { length }) => total + length + ([0, 0, 0, 1, 2, 4, 6, 8][length] ?? 10),
    0,
  );
  await expect(ann).toContainText(`${score - 2} points missed`);

  await expect(
    page.getByRole("img", { name: /^Prices by lot\. 9 lots sold for 2 to 9 tokens/ }),
  ).toBeVisible();
  await page.getByText("Every lot, as a table").tap();
  await expect(region(page, "Prices by lot").locator("tbody td:last-child")).toHaveText(prices.map(String));
  await expect(page.getByRole("article", { name: "Worst buy" })).toContainText(
    "Cleo paid 9 tokens (9 points) and earned 0 points",
  );
  await expectAccessible(page);
  await button(page.getByRole("article", { name: "Worst buy" }), "Show lot 9").tap();
  await expect(region(page, "Replay")).toContainText("Lot 9 of 9");

  const unproven = { best: NAMES.map(() => ({ score: 9, words: ["GAVEL"], optimal: false })) };
  await page.route(`**/${id}/analysis`, (route) => route.fulfill({ json: unproven }));
  await page.route(`**/${id}/analysis`, (route) => route.abort(), { times: 1 });
  await page.reload();
  await button(page, "Try again").tap();
  await expect(ann).toContainText("At least 7 points missed");
  await expect(ann).toContainText("Not proven");
});

test("the hash that the room showed is the hash of the seed in the review", async ({ browser }) => {
  const { link, sessions } = await lobbyOf(server().url, "hourglass", {});
  const sam = await watch(browser, link, "Sam");
  await begin(sessions);
  await expect(region(sam, "Stacks")).toBeVisible();
  await button(sam, "Menu").tap();
  await sam.getByText("A fair shuffle").tap();
  const hash = await sam.getByRole("code").textContent();
  await expectAccessible(sam);
  await button(sam, "Close").tap();
  await finishHourglass(server().url, sessions);

  await finalTally(sam);
  const opened = sam.context().waitForEvent("page");
  await sam.getByRole("link", { name: "Review this game" }).tap();
  const proof = region(await opened, "A fair shuffle");
  await expect(proof).toContainText("This device saw the same hash");
  const [published, seed] = await proof.getByRole("definition").allTextContents();
  expect([published, createHash("sha256").update(seed).digest("hex")]).toEqual([hash, hash]);
});

test("the export is the record as served, and the link is copied over plain http", async ({ browser }) => {
  const { id } = await finishedHourglass();
  const page = await newDevice(browser, PHONE);
  const url = `${server().url.replace(/\/\/[^:]+/, "//home.test")}g/${id}`;
  await page.goto(`${url}?step=3`);
  const saved = page.waitForEvent("download");
  await page.getByRole("link", { name: "Export JSON" }).tap();
  expect((await saved).suggestedFilename()).toBe(`hourglass-${id}.json`);
  const served = await (await fetch(`${server().url}api/games/${id}`)).text();
  expect(readFileSync(await (await saved).path(), "utf8")).toBe(served);

  await button(page, "Copy link").tap();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await page.goto(server().url);
  await page.getByRole("textbox").first().press("ControlOrMeta+v");
  await expect(page.getByRole("textbox").first()).toHaveValue(url);
});

test("a review outlives its room, and says so when it is damaged, expired or unknown", async ({
  browser,
}) => {
  const DAY = 86_400_000;
  const { id, url, link } = await finishedHourglass();
  const page = await newDevice(browser);
  const heading = page.getByRole("heading", { level: 1 });

  const record = await (await fetch(`${server().url}api/games/${id}`)).json();
  record.inputs[4].move.stack = 7;
  await page.route(`**/api/games/${id}`, (route) => route.fulfill({ json: record }), { times: 1 });
  await page.goto(url);
  await expect(heading).toHaveText("This game cannot be replayed");
  await expect(page.getByText("Step 5 is against the rules")).toBeVisible();
  await expectAccessible(page);

  await page.route(`**/api/games/${id}`, (route) => route.abort(), { times: 1 });
  await page.reload();
  await button(page, "Try again").tap();
  await expect(heading).toHaveText("Hourglass review");

  closeSessions();
  await server().kill("SIGTERM");
  await server().start();
  await server().skip(40 * DAY);
  await expect.poll(async () => (await fetch(link.replace("/r/", "/api/rooms/"))).status).toBe(404);
  await page.reload();
  await expect(heading).toHaveText("Hourglass review");

  await server().skip(366 * DAY);
  await expect.poll(async () => (await fetch(`${server().url}api/games/${id}`)).status).toBe(404);
  for (const gone of [url, `${server().url}g/never-played`]) {
    await page.goto(gone);
    await expect(heading).toHaveText("No such game");
    await expect(page.getByText("It may have expired.")).toBeVisible();
  }
});
