import { expect, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import {
  button,
  choose,
  expectAccessible,
  houseRules,
  join,
  LAPTOP,
  newDevice,
  noClocks,
  openRoom,
  openTv,
  start,
  watch,
} from "../support/people.ts";
import { byShortcuts, byTabbing, cardsOf, labelsOf, onScreen, printed, spoken, stacksOf } from "./players.ts";
import { annsLobby, expectNoScrolling, rivalsJoin } from "./room.ts";
import { expectScores, playGame, scoresOf } from "./scorekeeper.ts";

const server = serverForEachTest();

test("three friends play two rounds to the tally, and a spectator follows", async ({ browser }) => {
  const { host: ann, link } = await openRoom(browser, server().url, "Hourglass", "Ann");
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

test("eight players fit a phone and a TV through the Three rounds preset", async ({ browser }) => {
  const { ann, players } = await annsLobby(browser, server().url, 8);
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

test("a game is played from the link to the tally by keyboard alone", async ({ browser }) => {
  const { host: ann, link } = await openRoom(browser, server().url, "Hourglass", "Ann", LAPTOP);
  await noClocks(ann);
  const rivals = await rivalsJoin(ann, 2);
  const kit = await newDevice(browser, LAPTOP);
  await kit.goto(link);
  await kit.getByLabel("Your name").pressSequentially("Kit");
  await kit.keyboard.press("Enter");
  await expect(ann.getByRole("list", { name: "People" })).toContainText("Kit");
  await byTabbing(button(ann, "Start game"));
  const players = [byShortcuts("Ann", ann), ...rivals, onScreen("Kit", kit, byTabbing)];

  let moved = false;
  const collections = await playGame(players, {
    rounds: 1,
    async before({ player }) {
      if (moved) await expect(kit.getByRole("main").locator(":focus")).toHaveCount(1);
      moved ||= player.name === "Kit";
    },
  });
  for (const page of [ann, kit]) await expectScores(page, players, scoresOf(collections));
});

test("a reload in each phase keeps the seat, the hand and the selection", async ({ browser }) => {
  const { host: ann, link } = await openRoom(browser, server().url, "Hourglass", "Ann");
  await noClocks(ann);
  const rivals = await rivalsJoin(ann, 2);
  const kit = await join(browser, link, "Kit");
  await start(ann);
  const players = [onScreen("Ann", ann), ...rivals, onScreen("Kit", kit)];
  // Only the last picker is not asked, so one of these two always is.
  const pages = { Ann: ann, Kit: kit };
  const reloaded = new Set();

  const collections = await playGame(players, {
    rounds: 1,
    async before({ phase, player, place, stack }) {
      const page = pages[player.name];
      if (!page || reloaded.has(phase)) return;
      reloaded.add(phase);
      const chosen = phase === "play" ? cardsOf(page).nth(place) : stacksOf(page).nth(stack);
      await chosen.tap();
      const seen = async () => [await labelsOf(cardsOf(page)), await labelsOf(stacksOf(page))];
      const before = await seen();
      await page.reload();
      await expect(chosen).toHaveAttribute("aria-pressed", "true");
      expect(await seen()).toEqual(before);
    },
  });

  expect([...reloaded]).toEqual(["play", "pick"]);
  const scores = scoresOf(collections);
  await expectScores(ann, players, scores);
  await ann.reload();
  await expectScores(ann, players, scores);
  await expect(ann.getByRole("row", { name: /Ann you/ })).toContainText(printed(scores[0]));
});
