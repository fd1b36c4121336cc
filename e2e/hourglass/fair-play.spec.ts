import { expect, test } from "playwright/test";
import { serverForEachTest } from "../support/each-test.ts";
import {
  button,
  expectAccessible,
  newDevice,
  noClocks,
  openRoom,
  openRoomOn,
  start,
} from "../support/people.ts";
import { cardsOf, onScreen, printed, spoken, stacksOf } from "./players.ts";
import { annsLobby, rivalsJoin } from "./room.ts";
import { expectScores, nextToMove, playGame, scoresOf } from "./scorekeeper.ts";

const server = serverForEachTest();
const LAG = 300;

test("a screen reader hears what others see, and a hidden card is left nowhere", async ({ browser }) => {
  const { ann, players } = await annsLobby(browser, server().url);
  const log = ann.locator(".frame > [data-live-region]");
  await start(ann);
  let heard = [];
  await ann.exposeFunction("hear", (line) => heard.push(line.replaceAll(/[\u2068\u2069]/g, "")));
  await log.evaluate((region) => {
    new MutationObserver((changes) => {
      for (const { addedNodes } of changes) for (const line of addedNodes) window.hear(line.textContent);
    }).observe(region, { childList: true });
  });

  const collections = await playGame(players, {
    rounds: 1,
    async after({ phase, count, player, card, stack, piles }) {
      if (phase === "pick") return;
      const who = player.name === "Ann" ? "You play" : `${player.name} plays`;
      const what = piles[stack].length % 2 === 1 ? `${spoken(card)} face up` : "a card face down";
      const line = `${who} ${what} on stack ${stack + 1}.`;
      await expect.poll(() => heard, { intervals: [50] }).toContain(line);
      expect(
        heard.filter(
          (other) => other !== line && /\d/.test(other) && !/^(The bids|Round 1 of 1|Hourglass)/.test(other),
        ),
      ).toEqual([]);
      heard = [];
      if (count !== 10) return;
      await expect(log).toBeEmpty();
      for (const [index, pile] of piles.entries()) {
        const numbers = async () =>
          (await stacksOf(ann).nth(index).textContent()).slice(1).match(/−?\d+/g) ?? [];
        await expect.poll(numbers).toEqual(pile.length % 2 === 1 ? [printed(pile.at(-1))] : []);
      }
      expect(
        await ann.evaluate(() => Object.keys(localStorage).filter((key) => key.endsWith(":choice"))),
      ).toEqual([]);
    },
  });
  await expectScores(ann, players, scoresOf(collections));
});

/** A phone on a slow line. What it sends can also be held back, to prove that the screen did not wait. */
async function laggingPhone(browser) {
  const page = await newDevice(browser);
  await page.addInitScript((lag) => {
    const { send } = WebSocket.prototype;
    window.gate = Promise.resolve();
    WebSocket.prototype.send = function (message) {
      // The sender uses its buffer again.
      const copy = new Uint8Array(message).slice();
      window.gate.then(() => setTimeout(() => send.call(this, copy), lag));
    };
  }, LAG);
  async function hold(): Promise<() => Promise<void>> {
    await page.evaluate(() => {
      window.gate = new Promise((open) => {
        window.release = open;
      });
    });
    return () => page.evaluate(() => window.release());
  }
  await openRoomOn(page, server().url, "Hourglass", "Ann");
  return { page, hold };
}

test("at 300 ms of lag a tap shows before the server has heard of it, and a double tap acts once", async ({
  browser,
}) => {
  const { page: ann, hold } = await laggingPhone(browser);
  await noClocks(ann);
  const screen = onScreen("Ann", ann);
  const impatient = {
    ...screen,
    async play(place, stack) {
      const held = await cardsOf(ann).count();
      const height = Number(
        (await stacksOf(ann).nth(stack).getAttribute("aria-label")).match(/(\d) card/)[1],
      );
      await cardsOf(ann).nth(place).tap();
      const release = await hold();
      await stacksOf(ann).nth(stack).dblclick();
      await expect(cardsOf(ann)).toHaveCount(held - 1);
      await expect(stacksOf(ann).nth(stack)).toHaveAccessibleName(new RegExp(`: ${height + 1} cards`));
      await release();
    },
  };
  const players = [impatient, ...(await rivalsJoin(ann, 3))];
  await start(ann);
  const collections = await playGame(players, { rounds: 1 });
  await expectScores(ann, players, scoresOf(collections));
});

test("two timeouts mark a player away, and one tap brings them back", async ({ browser }) => {
  const { host: ann } = await openRoom(browser, server().url, "Hourglass", "Ann");
  const [ben] = await rivalsJoin(ann, 1);
  await start(ann);
  const players = [onScreen("Ann", ann), ben];
  for (const left of [4, 3]) {
    if ((await nextToMove(players)) === ben) await ben.play(0, 0);
    await nextToMove([players[0]]);
    await expect(ann.getByRole("timer")).toBeVisible();
    await cardsOf(ann).first().focus();
    await server().skip(28_000);
    await expect(cardsOf(ann)).toHaveCount(left);
    // The clock played the card that had the focus.
    await expect(cardsOf(ann).first()).toBeFocused();
    await nextToMove([ben]);
  }
  await expect(ann.getByText("You are away")).toBeVisible();
  await expectAccessible(ann);
  await button(ann, "I’m back").tap();
  await expect(ann.getByRole("list", { name: "Players" })).not.toContainText("away");
  await expect(button(ann, "I’m back")).toBeHidden();
});
