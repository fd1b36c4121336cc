import { expect, type Page, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import { button, expectAccessible, houseRules, start } from "../support/people.ts";
import { spoken, stacksOf } from "./players.ts";
import { annsLobby, expectNoScrolling } from "./room.ts";
import { expectScores, playGame, scoresOf } from "./scorekeeper.ts";

const server = serverForEachTest();

async function switchOn(host: Page, name: string): Promise<void> {
  const rule = (await houseRules(host)).getByRole("switch", { name });
  await rule.click();
  await expect(rule).toBeChecked();
}

test("strict four deals hands of four, and the rules page says so", async ({ browser }) => {
  const { ann, players } = await annsLobby(browser, server().url, 5);
  await switchOn(ann, "Strict four");
  await expectAccessible(ann);
  await start(ann);
  await button(ann, "Rules").tap();
  await expect(ann.getByRole("dialog")).toContainText("You get 4 cards");
  await expect(ann.getByRole("dialog")).toContainText("Daniel Solis");
  await expectAccessible(ann);
  await button(ann, "Close").tap();

  const collections = await playGame(players, { rounds: 1, handSize: 4 });
  await expectScores(ann, players, scoresOf(collections));
});

test("in a taller hourglass where ties score nothing, a tied number goes to nobody", async ({ browser }) => {
  const { ann, players } = await annsLobby(browser, server().url, 8);
  await button(ann, "Raise Highest card").tap();
  await expect(ann.getByText("56 cards make 1 round for 8 players")).toBeVisible();
  await switchOn(ann, "Ties score nothing");
  await start(ann);

  const collections = await playGame(players, { rounds: 1 });
  expect(collections.flat().map(Math.abs)).toContain(7);
  await expectScores(ann, players, scoresOf(collections, false));
  await expect(ann.getByText("A tie scores for nobody.")).toBeVisible();
});

test("open memory lists the cards that were face up and my own, and no others", async ({ browser }) => {
  const { ann, players } = await annsLobby(browser, server().url, 7);
  await switchOn(ann, "Open memory");
  await start(ann);
  const mine = new Set();

  const collections = await playGame(players, {
    rounds: 1,
    async after({ phase, count, player, stack, piles }) {
      if (phase === "pick") return;
      if (player.name === "Ann") mine.add(`${stack} ${piles[stack].length - 1}`);
      const known = piles[stack].map((card, height) =>
        height % 2 === 0 || mine.has(`${stack} ${height}`) ? spoken(card) : "unknown",
      );
      await expect(stacksOf(ann).nth(stack)).toHaveAccessibleName(
        new RegExp(`from the bottom: ${known.join(", ")}(, next|$)`),
      );
      if (count !== 20) return;
      await expectNoScrolling(ann);
      await expectAccessible(ann);
    },
  });
  await expectScores(ann, players, scoresOf(collections));
});
