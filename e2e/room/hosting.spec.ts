import { expect } from "playwright/test";
import {
  addBots,
  button,
  choose,
  chooseAuctioneer,
  expectAccessible,
  expectInRoom,
  finalTally,
  houseRules,
  join,
  LAPTOP,
  noClocks,
  openRoom,
  start,
  watch,
} from "../support/people.ts";
import {
  cards,
  closeSheets,
  endGame,
  gameForTwo,
  handOf,
  nextGame,
  notices,
  openSheet,
  roomForTwo,
  rowOf,
  test,
  toolsFor,
  vanish,
} from "./testing/rooms.ts";

test("the lobby says why it cannot start, and guests see what the host sets", async ({ browser, server }) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Letter Auction", "Ann", LAPTOP);
  await expect(nextGame(ann)).toContainText("needs two people or more");
  await expect(button(ann, "Start game")).toBeDisabled();
  await expect(ann.getByRole("radio", { name: /Classic about \d+ min/ })).toBeChecked();
  await expect(ann.getByRole("radio", { name: /Quick about \d+ min Recommended/ })).toBeVisible();

  const ben = await join(browser, link, "Ben");
  await expect(nextGame(ben)).toContainText("Waiting for Ann to start.");
  await expect(nextGame(ben)).toContainText("Ann sells, and bids too.");
  await addBots(ann, 2, "hard");
  await button(ann, "Remove Abacus").click();
  await expect(rowOf(ben, "Hard bot")).toHaveText([/Bellows/]);
  await chooseAuctioneer(ann, "Automatic auctioneer");
  await expect(nextGame(ben)).toContainText(/3 players.*The clock sells/);
  await choose(ann, "Preset", "Quick");
  await expect(ben.getByRole("radio", { name: "Quick" })).toBeChecked();
  await expect(ben.getByRole("radio", { name: "Classic" })).toBeDisabled();
  await noClocks(ann);
  await expect(await houseRules(ben)).toContainText("1 changed");
  await expectAccessible(ann);
  await expectAccessible(ben);

  await choose(ben, "I want to", "Watch");
  await expect(rowOf(ann, "Ben")).toContainText("Watching");
  await choose(ann, "Game", "Hourglass");
  await expect(ben.getByRole("heading", { level: 1 })).toContainText("Hourglass");
});

test("when the host vanishes, the clock sells, and another person becomes host", async ({
  browser,
  server,
}) => {
  const { ann, ben, link } = await roomForTwo(browser, server.url, "Letter Auction");
  await addBots(ann, 1);
  await start(ann);
  await vanish(ann, "Ann", ben);
  await server.skip(21_000);
  await expect(ben.getByRole("main")).toContainText(/Lot [2-9] of 100/, { timeout: 60_000 });
  await server.skip(25_000);
  const menu = await openSheet(ben, "Menu");
  await expect(menu.getByRole("switch", { name: "Lock the room" })).toBeVisible();
  await expectAccessible(ben);
  await closeSheets(ben);
  await endGame(ben);
  await expect(await finalTally(ben)).toContainText("The game was ended early");

  await ann.goto(link);
  await expect(nextGame(ann)).toContainText("Waiting for Ben to start.");
});

test("a bot stands in for an away player, and a removed player's seat goes to a spectator", async ({
  browser,
  server,
}) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  await button(await toolsFor(ann, "Ben"), "Give seat").click();
  await expect(notices(ann)).toContainText("only when its player is away or removed");
  await closeSheets(ann);

  await vanish(ben, "Ben", ann);
  await server.skip(21_000);
  const tools = await toolsFor(ann, "Ben");
  await expectAccessible(ann);
  await button(tools, "Give seat").click();
  await expect(rowOf(ann, "Easy bot")).toBeVisible();
  await ben.goto(link);
  await expect(cards(ben).first()).toBeVisible();
  await expect(rowOf(ann, "Easy bot")).toBeHidden();
  await closeSheets(ann);

  const cy = await watch(browser, link, "Cy");
  await button(await toolsFor(ann, "Ben"), "Remove").click();
  await button(ann.getByRole("dialog", { name: "Remove Ben?" }), "Remove").click();
  await expect(ben.getByText("You were removed from this room")).toBeVisible();
  await ann.getByLabel("Give Ben’s empty seat to").selectOption({ label: "Cy" });
  await button(ann, "Give seat").click();
  await expect(cards(cy).first()).toBeVisible();
  await expect(notices(cy)).toContainText("Cy takes over the seat from Ben.");
  await button(ben, "Join").click();
  await expectInRoom(ben);
});

test("a latecomer watches, can be given a bot's seat, and plays in the next game", async ({
  browser,
  server,
}) => {
  const { host: ann, link } = await openRoom(browser, server.url, "Hourglass", "Ann");
  await addBots(ann, 1);
  await noClocks(ann);
  await start(ann);
  const [ben, cy] = [await join(browser, link, "Ben"), await join(browser, link, "Cy")];
  await expect(cy.getByText("You are watching. You play in the next game.")).toBeVisible();
  await expect(cards(cy)).toHaveCount(0);
  await button(await toolsFor(ann, "Abacus"), "Give seat").click();
  await expect(cards(ben).first()).toBeVisible();
  await closeSheets(ann);

  await endGame(ann);
  await finalTally(ann);
  await expectAccessible(ann);
  await button(ann, "Play again").click();
  await expect(cards(cy)).toHaveCount(5);
});

test("a pause covers the table, and gives back the choice and the focus", async ({ browser, server }) => {
  const { ann, ben } = await gameForTwo(browser, server.url);
  const hand = await handOf(ben);
  await cards(ben).nth(2).focus();
  await ben.keyboard.press("Enter");
  await button(await openSheet(ann, "Menu"), "Pause game").click();
  await expect(ben.getByRole("region", { name: "Paused" })).toBeFocused();
  await expect(cards(ben)).toHaveCount(0);
  await expect(button(ben, "Resume")).toBeHidden();
  await expectAccessible(ann);

  await button(ann, "Resume").click();
  await expect(cards(ben).nth(2)).toBeFocused();
  await expect(cards(ben).nth(2)).toHaveAttribute("aria-pressed", "true");
  expect(await handOf(ben)).toEqual(hand);
});

test("the host renames a person, passes the gavel, and hands over the room", async ({ browser, server }) => {
  const { ann, ben, link } = await roomForTwo(browser, server.url, "Letter Auction");
  await addBots(ann, 1);
  const cy = await watch(browser, link, "Cy");
  await noClocks(ann);
  await start(ann);

  const menu = await openSheet(ann, "Menu");
  await menu.getByLabel("Give the gavel to").selectOption({ label: "Cy" });
  await button(menu, "Give gavel").click();
  await expect(notices(ben)).toContainText("Cy takes the gavel.");
  await expect(button(await openSheet(cy, "Menu"), "Pause game")).toBeVisible();
  await expect(button(cy, "End game")).toBeHidden();
  await closeSheets(ann);

  await button(await toolsFor(ann, "Ben"), "Rename").click();
  await ann.getByLabel("New name").fill("cy");
  await button(ann, "Save").click();
  await expect(ann.getByText("Somebody here already has that name.")).toBeVisible();
  await ann.getByLabel("New name").fill("Benedict");
  await button(ann, "Save").click();
  await button(ann, "Make host").click();
  await button(ann, "Hand over").click();
  await expect(rowOf(await openSheet(ben, "People"), "Benedict")).toContainText("Host");
});
