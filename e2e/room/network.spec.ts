import { expect } from "playwright/test";
import { button, LAPTOP, openRoom, openTv } from "../support/people.ts";
import { startProxy } from "./testing/proxy.ts";
import { cards, connection, gameForTwo, notices, openSheet, playCard, test } from "./testing/rooms.ts";

test("over plain http, the link is copied and the game plays", async ({ browser, server }) => {
  const site = server.url.replace(/localhost|127\.0\.0\.1/, "home.test");
  const { ann, ben, link } = await gameForTwo(browser, site);
  expect(await ann.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await playCard([ann, ben]);

  await button(await openSheet(ann, "Menu"), "Invite").click();
  await button(ann, "Copy link").click();
  await expect(notices(ann)).toContainText("Link copied.");
  await ann.goto(site);
  await ann.getByLabel("Room code").press("ControlOrMeta+v");
  await expect(ann.getByLabel("Room code")).toHaveValue(link);
});

test("a host on localhost shares the address that others can open", async ({ browser, server }) => {
  await server.kill();
  await server.start({ publicUrl: "http://home.test:8080/" });
  const site = server.url;
  const { host, link } = await openRoom(browser, site, "Hourglass", "Ann", LAPTOP);
  const shared = `home.test:8080/r/${link.slice(-6)}`;
  await expect(host.getByLabel("Room link")).toHaveValue(`http://${shared}`);
  await expect((await openTv(browser, link)).getByText(shared)).toBeVisible();
});

test("behind a proxy under a sub-path, all works, and a silent socket is replaced", async ({
  browser,
  server,
}) => {
  const proxy = await startProxy("/games/night/");
  try {
    proxy.target = Number(new URL(server.url).port);
    await server.kill();
    await server.start({ publicUrl: proxy.url, trustProxy: 1 });
    const { ann, ben, link } = await gameForTwo(browser, proxy.url);
    expect(link).toBe(`${proxy.url}r/${link.slice(-6)}`);
    await button(await openSheet(ann, "Menu"), "Invite").click();
    await expect(ann.getByLabel("Room link")).toHaveValue(link);
    await expect(ann.getByRole("link", { name: "TV view" })).toHaveAttribute("href", `${link}/tv`);
    await ann.reload();
    await expect(cards(ann)).toHaveCount(5);

    // The server still holds the old sockets when the new ones arrive.
    proxy.stall();
    const first = await playCard([ann, ben]);
    await expect(first === ann ? ben : ann).toHaveTitle(/Your turn/);
    await expect(connection(first)).toBeEmpty();
    await expect(cards(first)).toHaveCount(4);
    expect(proxy.strays).toEqual([]);
  } finally {
    proxy.stop();
  }
});
