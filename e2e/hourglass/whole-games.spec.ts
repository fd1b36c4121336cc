import { expect } from "playwright/test";
import { button, choose, labelsOf } from "../testing/browser/controls.ts";
import { LAPTOP } from "../testing/browser/devices.ts";
import { join, openRoom, openTv, watch } from "../testing/browser/joining.ts";
import { expectAccessible, expectNoScrolling } from "../testing/browser/layout.ts";
import { houseRules, noClocks, start } from "../testing/browser/lobby.ts";
import { test } from "../testing/browser/test.ts";
import { annsLobby } from "./testing/lobby.ts";
import { expectScores, playGame, scoresOf } from "./testing/scorekeeper.ts";
import { onScreen } from "./testing/seats.ts";
import { cardsOf, spoken, stacksOf } from "./testing/table.ts";

test("three friends play two rounds to the tally, and a spectator follows", async ({ browser, server }) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Hourglass", "Ann");
  await noClocks(ann);
  const ben = await join(browser, link, "Ben");
  const cleo = await join(browser, link, "Cleo", LAPTOP);
  const sam = await watch(browser, link, "Sam");
  await start(ann);
  const pages = [ann, ben, cleo];
  const players = [
    onScreen("Ann", ann),
    onScreen("Ben", ben),
    onScreen("Cleo", cleo, (target) => target.click()),
  ];

  const collections = await playGame(players, {
    rounds: 2,
    async before({ phase, round, count, player, place, stack, piles }) {
      const page = pages[players.indexOf(player)];
      if (phase === "pick") return round === 1 && count === 0 ? expectAccessible(page) : undefined;
      const side = piles[stack].length % 2 === 0 ? "up" : "down";
      await expect(stacksOf(page).nth(stack)).toHaveAccessibleName(
        new RegExp(`room for ${5 - piles[stack].length}, next card lands face ${side}`),
      );
      if (count !== 9) return;
      await cardsOf(page).nth(place).click();
      await expect(cardsOf(page).nth(1 - place)).toHaveAccessibleDescription("Your bid");
      if (round === 2) for (const each of [ann, cleo, sam]) await expectAccessible(each);
    },
    async after({ phase, stack, piles, card }) {
      if (phase === "pick") return;
      const top = piles[stack].length % 2 === 1 ? `${spoken(card)} on top` : "top face down";
      await expect(stacksOf(sam).nth(stack)).toHaveAccessibleName(
        new RegExp(`${piles[stack].length} cards, ${top}`),
      );
      await expect(cardsOf(sam)).toHaveCount(0);
    },
  });

  for (const page of [...pages, sam]) await expectScores(page, players, scoresOf(collections));
  await expectAccessible(ann);
});

test("eight players fit a phone and a TV through the Three rounds preset", async ({ browser, server }) => {
  const { ann, players } = await annsLobby(browser, server.url, 8);
  await choose(ann, "Preset", /Three rounds/);
  await noClocks(ann);
  await expect((await houseRules(ann)).getByRole("spinbutton", { name: "Highest card" })).toHaveValue("12");
  const tv = await openTv(browser, ann.url());
  await start(ann);

  const collections = await playGame(players, {
    rounds: 3,
    async before({ phase, round, count, player }) {
      if (player.name !== "Ann") return;
      await expect(stacksOf(ann)).toHaveCount(8);
      await expectNoScrolling(ann);
      for (const target of [stacksOf(ann).last(), ...(phase === "play" ? [cardsOf(ann).last()] : [])]) {
        await expect(target).toBeInViewport({ ratio: 1 });
        expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(44);
      }
      if (round < 3 || phase === "pick" || count < 24) return;
      await expect(tv.getByText("Round 3 of 3", { exact: true })).toBeVisible();
      await expect.poll(() => labelsOf(stacksOf(tv))).toEqual(await labelsOf(stacksOf(ann)));
      await expect(tv.getByRole("main").getByRole("button")).toHaveCount(0);
      await expectNoScrolling(tv);
      await expectAccessible(tv);
      await button(ann, "Collections, and who leads each number").tap();
      await expect(ann.getByRole("dialog").getByRole("rowheader")).toHaveCount(8);
      await expectAccessible(ann);
      await button(ann, "Close").tap();
    },
  });

  const scores = scoresOf(collections);
  await expectScores(ann, players, scores);
  await expectScores(tv, players, scores);
  await expect(tv.getByRole("row", { name: /Hal/ })).toBeInViewport({ ratio: 1 });
  await expectAccessible(tv);
});
