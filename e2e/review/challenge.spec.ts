import { expect } from "playwright/test";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { button, region } from "../testing/browser/controls.ts";
import { FIRST_TIME, LAPTOP, newDevice, PHONE } from "../testing/browser/devices.ts";
import { connectHeadless } from "../testing/browser/headless-players.ts";
import { endGame, finalTally } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { finishedAuction, finishedHourglass } from "./testing/finished-games.ts";

const GAMES = { "Letter Auction": finishedAuction, Hourglass: finishedHourglass };

for (const [game, finished] of Object.entries(GAMES)) {
  test(`a review of ${game} gives a link that deals it again, and the two results meet`, async ({
    browser,
    server,
  }) => {
    const { id, url } = await finished(server.url);
    const first = unwrap(await server.api.game(id));
    const ben = await newDevice(browser, LAPTOP);
    await ben.goto(url);
    await ben.getByLabel("The score to beat").selectOption("1");
    await button(ben, "Challenge a friend").click();
    const link = (await ben.getByLabel("The challenge to send").inputValue()).split("\n").at(-1);
    expect(link).toBe(`${server.url}d/${id}?seat=1`);

    const zoe = await newDevice(browser, { ...PHONE, ...FIRST_TIME });
    const posts = [];
    zoe.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
    await zoe.goto(link);
    await expect(zoe.getByRole("heading", { name: /Can you beat .?Ben/ })).toBeVisible();
    await zoe.getByLabel("Your name").fill("Zoe");
    expect(posts).toEqual([]);
    await button(zoe, "Play this deal").click();
    await button(zoe, /ready/i).click();
    await endGame(zoe);

    const results = region(await finalTally(zoe), "The two results");
    await expect(results.getByRole("article", { name: "Zoe" })).toBeVisible();
    await expect(results.getByRole("article", { name: "Ben" })).toContainText(
      String(Math.abs(first.scores[1])),
    );
    const review = await zoe.getByRole("link", { name: "Review this game" }).getAttribute("href");
    await button(results, "Send your result back").click();
    expect((await zoe.getByLabel("The answer to send").inputValue()).split("\n").at(-1)).toBe(review);
    expect(unwrap(await server.api.game(review.split("/").at(-1)))).toMatchObject({
      seed: first.seed,
      players: [{ bot: "medium" }, { name: "Zoe" }, { bot: "medium" }],
      knownDeal: { rival: { review: id, seat: 1, score: first.scores[1] } },
    });

    await zoe.goto(link);
    await zoe.getByRole("link", { name: "Back to your game" }).click();
    await expect(results).toBeVisible();
    await ben.goto(review);
    await expect(region(ben, "The two results")).toContainText("Zoe");
    await expect(ben.getByRole("heading", { name: "A known deal" })).toBeVisible();
  });
}

test("a link to tomorrow's daily game, to no seat or to no game offers nothing to play", async ({
  browser,
  server,
}) => {
  const daily = { game: "letter-auction", name: "Ann", solo: "daily", date: "2025-03-30" } as const;
  const { code, token } = unwrap(await server.api.openRoom(daily));
  const ann = await connectHeadless(server.url, code, token);
  unwrap(await ann.send({ type: "end", match: 1 }));
  const link = `${server.url}d/${ann.snapshot.seen.room.match.review}`;

  const page = await newDevice(browser, { ...PHONE, timezoneId: "America/Los_Angeles" });
  await page.clock.setFixedTime("2025-03-30T06:00Z");
  for (const [address, text] of [
    [link, "Come back when that day begins for you"],
    [`${link}?seat=3`, "No such seat"],
    [`${link}x`, "No such game"],
  ]) {
    await page.goto(address);
    await expect(page.getByRole("main")).toContainText(text);
    await expect(button(page, "Play this deal")).toHaveCount(0);
  }
});
