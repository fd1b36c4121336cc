import { expect } from "playwright/test";
import { cardsOf, handOf } from "../hourglass/testing/table.ts";
import { button, choose, closeSheets, region } from "../testing/browser/controls.ts";
import { newDevice } from "../testing/browser/devices.ts";
import { expectInRoom, join, openRoom, submitJoinForm, watch } from "../testing/browser/joining.ts";
import { addBots, noClocks, start } from "../testing/browser/lobby.ts";
import { expectNotice } from "../testing/browser/notices.ts";
import { disconnect, endGame, finalTally, openSheet, rowOf, toolsFor } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { gameForTwo, playCard, roomForTwo } from "./testing/ann-and-ben.ts";

async function gameWithBot(browser, site) {
  const { host: ann, link } = await openRoom(browser, site, "Hourglass", "Ann");
  await addBots(ann, 1);
  await noClocks(ann);
  await start(ann);
  return { ann, link };
}

test("a bot stands in for an away player, and a removed player's seat goes to a spectator", async ({
  browser,
  server,
}) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  await button(await toolsFor(ann, "Ben"), "Give seat").click();
  await expectNotice(ann, "only when its player is away or removed");
  await closeSheets(ann);

  await disconnect(ben, "Ben", ann);
  await server.skip(21_000);
  const tools = await toolsFor(ann, "Ben");
  await button(tools, "Give seat").click();
  await expect(rowOf(ann, "Easy bot")).toBeVisible();
  await ben.goto(link);
  await expect(cardsOf(ben).first()).toBeVisible();
  await expect(rowOf(ann, "Easy bot")).toBeHidden();
  await closeSheets(ann);

  const cy = await watch(browser, link, "Cy");
  await button(await toolsFor(ann, "Ben"), "Remove").click();
  await button(ann.getByRole("dialog", { name: "Remove Ben?" }), "Remove").click();
  await expect(ben.getByText("You were removed from this room")).toBeVisible();
  await ann.getByLabel("Give Ben’s empty seat to").selectOption({ label: "Cy" });
  await button(ann, "Give seat").click();
  await expect(cardsOf(cy).first()).toBeVisible();
  await expectNotice(cy, "Cy takes over the seat from Ben.");
  await button(ben, "Join").click();
  await expectInRoom(ben);
});

test("a latecomer watches, can be given a bot's seat, and plays in the next game", async ({
  browser,
  server,
}) => {
  const { ann, link } = await gameWithBot(browser, server.url);
  const [ben, cy] = [await join(browser, link, "Ben"), await join(browser, link, "Cy")];
  await expect(cy.getByText("This game began without you. You play in the next game.")).toBeVisible();
  await expect(region(cy, "Stacks")).toBeVisible();
  await expect(cardsOf(cy)).toHaveCount(0);
  await button(await toolsFor(ann, "Audio"), "Give seat").click();
  await expect(cardsOf(ben).first()).toBeVisible();
  await closeSheets(ann);

  await endGame(ann);
  await finalTally(ann);
  await button(ann, "Play again").click();
  await expect(cardsOf(cy)).toHaveCount(5);
});

test("a player who dozed off takes their seat back from a bot", async ({ browser, frozenServer: server }) => {
  const { ann, ben } = await roomForTwo(browser, server.url);
  await start(ann);
  // Each of them lets two turns run out.
  const cardsHeld = async () => (await cardsOf(ann).count()) + (await cardsOf(ben).count());
  await expect.poll(cardsHeld).toBe(10);
  for (const left of [9, 8, 7, 6]) {
    await server.skip(30_000);
    await expect.poll(cardsHeld).toBe(left);
  }
  await expect(ben.getByText("You are away")).toBeVisible();
  await button(await openSheet(ann, "Menu"), "Pause game").click();
  await button(await toolsFor(ann, "Ben"), "Give seat").click();
  await closeSheets(ann);
  const standIn = ben.getByText("A bot is playing for you.");
  await expect(standIn).toBeVisible();
  await button(ben, "Take my seat back").click();
  await expect(standIn).toBeHidden();
  await button(ann, "Resume").click();
  await expect(cardsOf(ben).first()).toBeVisible();
});

test("a player moves to a new device once the host approves its number", async ({ browser, server }) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  // On his own turn, a card would be played for him while he is away.
  if ((await playCard([ann, ben])) === ann) await playCard([ben]);
  await expect(ann).toHaveTitle(/Your turn/);
  const hand = await handOf(ben);
  await disconnect(ben, "Ben", ann);
  const spare = await newDevice(browser);
  const request = ann.getByRole("region", { name: "New device" });
  async function ask() {
    await submitJoinForm(spare, link, "Ben");
    await button(spare, "That’s me, on a new device").click();
    await expect(request).toContainText(await spare.getByText(/^\d+$/).innerText());
  }

  await ask();
  await button(request, "Refuse").click();
  await expect(spare.getByText("The host did not approve the move.")).toBeVisible();
  await ask();
  await button(spare, "Cancel").click();
  await expect(request).toBeHidden();
  await ask();
  await button(request, "Approve").click();
  expect(await handOf(spare)).toEqual(hand);

  await ben.goto(link);
  await expect(
    ben.getByText("You were removed from this room, or you moved to another device."),
  ).toBeVisible();
});

test("a lone host among bots is told that nobody can approve, and moves by a link that works once", async ({
  browser,
  server,
}) => {
  const { ann, link } = await gameWithBot(browser, server.url);
  await expect(cardsOf(ann)).toHaveCount(5);
  const hand = await handOf(ann);
  await button(await openSheet(ann, "Menu"), "Move to another device").click();
  const pass = await ann.getByLabel("Link that moves your seat").inputValue();
  await ann.goto("about:blank");

  const [spare, third] = [await newDevice(browser), await newDevice(browser)];
  await submitJoinForm(spare, link, "Ann");
  await expect(async () => {
    await button(spare, "That’s me, on a new device").click();
    await expect(spare.getByText(/^\d+$/)).toBeVisible({ timeout: 2000 });
  }).toPass();
  await expect(spare.getByRole("heading", { name: "Nobody is there to let you in" })).toBeVisible();

  await spare.goto(pass);
  await button(spare, "Play here").click();
  await expect.poll(() => handOf(spare)).toEqual(hand);
  await expect(spare).toHaveURL(link);
  await expect(button(await openSheet(spare, "Menu"), "End game")).toBeVisible();
  await third.goto(pass);
  await button(third, "Play here").click();
  await expect(third.getByRole("alert")).toContainText("That link has been used");
});

test("a join whose reply is lost leaves no ghost, even after a reload", async ({ browser, server }) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Hourglass", "Ann");
  const ben = await newDevice(browser);
  await ben.route("**/people", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await submitJoinForm(ben, link, "Ben");
  await expect(ben.getByRole("alert")).toContainText("cannot be reached");
  await expect(rowOf(ann, "Ben")).toContainText("Offline");
  await submitJoinForm(ben, link, "Ben");
  await expectInRoom(ben);
  await expect(rowOf(ann, "Ben")).not.toContainText("Offline");
  await expect(ann.getByRole("list", { name: "People" }).getByRole("listitem")).toHaveCount(2);
});

test("a player whose seat was given away is told so, and a room is listed by who was there", async ({
  browser,
  server,
}) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  await watch(browser, link, "Cy");
  await disconnect(ben, "Ben", ann);
  await server.skip(21_000);
  const tools = await toolsFor(ann, "Ben");
  await tools.getByRole("combobox").selectOption({ label: "Cy" });
  await button(tools, "Give seat").click();
  await expectNotice(ann, "Cy takes over the seat from Ben.");
  await ben.goto(link);
  await expect(ben.getByText("Your seat was given to somebody else while you were away.")).toBeVisible();
  await ben.goto(server.url);
  await expect(region(ben, "Your rooms")).toContainText(/Hourglass With .?Ann.? and .?Cy/);
});

test("people keep their emblems when the seats change", async ({ browser, server }) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Hourglass", "Ann");
  await join(browser, link, "Ben");
  const emblem = rowOf(ann, "Ben").locator("circle");
  const colour = await emblem.getAttribute("fill");
  await choose(ann, "I want to", "Watch");
  await expect(rowOf(ann, "Ann")).toContainText("Watching");
  await expect(emblem).toHaveAttribute("fill", colour);
});
