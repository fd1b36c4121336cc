import { expect } from "playwright/test";
import { button, closeSheets } from "../testing/browser/controls.ts";
import { LAPTOP } from "../testing/browser/devices.ts";
import { joinHeadless } from "../testing/browser/headless-players.ts";
import { expectInRoom, openParty } from "../testing/browser/joining.ts";
import { nextGame } from "../testing/browser/lobby.ts";
import { shownIn } from "../testing/browser/notices.ts";
import { openSheet, setSwitch } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

test("a host hides the code, through a reload, and draws seats from a crowd", async ({ browser, server }) => {
  const { host, link } = await openParty(browser, server.url, "Hourglass", "Ann", LAPTOP);
  const code = link.slice(-6);
  const allShown = async () =>
    `${host.url()} ${await host.title()} ${await host.locator("body").innerText()}`;
  expect(await allShown()).toContain(code);
  await setSwitch(host, "Hide the room code", true);
  await expect.poll(allShown).not.toContain(code);
  await host.reload();
  await expectInRoom(host);
  await button(await openSheet(host, "Menu"), "Invite").click();
  expect(await allShown()).not.toContain(code);
  await closeSheets(host);
  await button(host, "Show for 10 seconds").click();
  await expect(host.getByText(code, { exact: true })).toBeVisible();

  const guests = await Promise.all([..."BCDEFGHIJKLMN"].map((initial) => joinHeadless(link, `${initial}é`)));
  await host.getByText("For an audience").click();
  await host.getByRole("spinbutton", { name: "Players to draw" }).fill("3");
  await button(host, "Draw seats by lot").click();
  await expect(nextGame(host)).toContainText("4 players");
  await host.getByRole("searchbox", { name: "Search people" }).fill("KE");
  await expect(host.getByRole("list", { name: "People" }).getByRole("listitem")).toHaveText([/^Ké/]);

  await Promise.all(guests.map((guest) => guest.send({ type: "react", emoji: "👏" })));
  await expect.poll(() => shownIn(host, "Reactions")).toContainEqual(expect.stringContaining("👏"));
  await host.goto(server.url);
  await expect(host.getByRole("region", { name: "Your rooms" })).toContainText("Hourglass");
  expect(await allShown()).not.toContain(code);
});
