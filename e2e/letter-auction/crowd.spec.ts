import { SPECTATORS_LISTED } from "@going-once/rules/room";
import { expect } from "playwright/test";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { button, region, visibleText } from "../testing/browser/controls.ts";
import { PHONE } from "../testing/browser/devices.ts";
import { connectHeadless, joinHeadless, sendMove } from "../testing/browser/headless-players.ts";
import { watch } from "../testing/browser/joining.ts";
import { openSheet } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { rack, wordField, wordsIn } from "./testing/words.ts";

test("a spectator backs a player, and beats them with their own rack through a trade and a reload", async ({
  browser,
  server,
}) => {
  const game = "letter-auction";
  const { code, token } = unwrap(await server.api.openRoom({ game, name: "Ann" }));
  const link = `${server.url}r/${code}`;
  const [ann, ben] = [await connectHeadless(server.url, code, token), await joinHeadless(link, "Ben")];
  // So many come first that Sam has a short roster.
  for (let n = 0; n <= SPECTATORS_LISTED; n++)
    unwrap(await server.api.join(code, { name: `Guest ${n}`, wish: "watch" }));
  const sam = await watch(browser, link, "Sam", PHONE);
  const changes = { clock: "none", tiles: 20, lotSize: 5 };
  unwrap(await ann.send({ type: "role", role: "auctioneer", to: null }));
  unwrap(await ann.send({ type: "options", game, changes }));
  unwrap(await ann.send({ type: "start", match: 1 }));

  await button(sam, "Back Ben").click();
  await button(sam, "Change").click();
  await button(sam, "Back Ann").click();
  await expect(region(sam, "Back a player")).toContainText("You are backing Ann.");
  await expect(button(sam, "Change")).toBeFocused();

  for (const lot of [1, 2, 3, 4]) {
    await sendMove(ann, { type: "bid", lot, amount: 0 });
    await sendMove(ben, { type: "pass", lot });
  }
  await button(sam, "Take on Ann").click();
  await expect(rack(sam).getByRole("button")).toHaveCount(20);
  const { tiles } = ann.snapshot.seen.table.bidders[0];
  const isOnlyCopy = (letter) => tiles.split(letter).length === 2;
  const [kept, ...others] = wordsIn(tiles);
  const lost = others.find((word) => [...word].some(isOnlyCopy));
  for (const word of [kept, lost]) {
    await wordField(sam).fill(word);
    await wordField(sam).press("Enter");
    await expect.poll(() => wordField(sam).inputValue()).toBe("");
  }
  await expect(button(sam, `Break ${lost}`)).toBeVisible();

  const give = { tiles: [...lost].find(isOnlyCopy), tokens: 0 };
  await sendMove(ann, { type: "offer", to: 1, give, get: { tiles: "", tokens: 1 } });
  await expect.poll(() => ben.snapshot.seen.hand.offers).toHaveLength(1);
  await sendMove(ben, { type: "accept", from: 0, offer: ben.snapshot.seen.hand.offers[0].id });
  await expect(visibleText(sam, `Your rival made a trade, which breaks ${lost}.`)).toBeVisible();
  await sam.reload();
  await expect(sam.getByRole("list", { name: "Your words" }).getByRole("listitem")).toHaveCount(1);
  expect(ann.snapshot.crowd).toEqual({ backing: 0, building: 0, result: null });

  for (const player of [ann, ben]) await sendMove(player, { type: "done", done: true });
  expect(ben.snapshot.crowd.result).toMatchObject({
    backers: [1, 0],
    bestFind: { name: "Sam", word: kept },
    top: [{ name: "Sam", seat: 0, theirs: 0 }],
  });

  unwrap(await ann.send({ type: "skip-finale", match: 1 }));
  const result = region(sam, "You, in the crowd");
  await expect(result).toContainText(/You beat Ann by \d+ points!/);
  await expect(result).toContainText(`Best find: ${kept}`);

  const people = await openSheet(sam, "People");
  await button(people, "Show everybody").click();
  await expect(people).toContainText(`Guest ${SPECTATORS_LISTED}`);
});
