import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { expect } from "playwright/test";
import {
  button,
  expectAccessible,
  expectInRoom,
  knock,
  newDevice,
  openRoom,
  start,
} from "../support/people.ts";
import { cards, connection, gameForTwo, handOf, playCard, rowOf, test, vanish } from "./testing/rooms.ts";

test("a reload, or a lost network, comes back to the same hand unasked", async ({ browser, server }) => {
  const { ann, ben } = await gameForTwo(browser, server.url);
  const mover = await playCard([ann, ben]);
  await expect(mover === ann ? ben : ann).toHaveTitle(/Your turn/);
  await expect(mover).not.toHaveTitle(/Your turn/);
  const hand = await handOf(mover);
  await mover.reload();
  expect(await handOf(mover)).toEqual(hand);

  await mover.context().setOffline(true);
  await expect(connection(mover)).toHaveText("Offline. Reconnecting…");
  await playCard([ann, ben]);
  await mover.context().setOffline(false);
  await expect(connection(mover)).toBeEmpty();
  expect(await handOf(mover)).toEqual(hand);
  expect(await playCard([ann, ben])).toBe(mover);
});

test("a second tab takes the seat, and the first can take it back", async ({ browser, server }) => {
  const { ben, link } = await gameForTwo(browser, server.url);
  const hand = await handOf(ben);
  const copy = await ben.context().newPage();
  await copy.goto(link);
  expect(await handOf(copy)).toEqual(hand);
  await expect(ben.getByRole("heading", { name: "The game has moved to another tab" })).toBeVisible();
  await button(ben, "Play here").click();
  expect(await handOf(ben)).toEqual(hand);
  await expect(button(copy, "Play here")).toBeVisible();
});

test("open pages play on after the server is killed, with a move made meanwhile", async ({
  browser,
  server,
}) => {
  const { ann, ben } = await gameForTwo(browser, server.url);
  const first = await playCard([ann, ben]);
  const second = first === ann ? ben : ann;
  await expect(second).toHaveTitle(/Your turn/);
  await server.kill();
  await expect(connection(second)).toHaveText("Offline. Reconnecting…");
  await expectAccessible(second);
  await playCard([second]);
  await server.start();
  await expect(first).toHaveTitle(/Your turn/);
  for (const page of [ann, ben]) {
    await page.reload();
    await expect(cards(page)).toHaveCount(4);
  }
});

/** A copy of the built client with every script renamed, as after an upgrade. */
function upgradedClient(folder: string): string {
  const filter = (path: string) => !/\.(br|gz)$/.test(path);
  cpSync(new URL("../../dist/web", import.meta.url), folder, { recursive: true, filter });
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  for (const file of ["index.html", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(`${folder}/${file}`, "utf8");
    writeFileSync(
      `${folder}/${file}`,
      scripts.reduce((next, name) => next.replaceAll(name, `new-${name}`), text),
    );
  }
  for (const name of scripts) renameSync(`${folder}/assets/${name}`, `${folder}/assets/new-${name}`);
  return folder;
}

test("after an upgrade, pages reload themselves once, and keep their seats", async ({ browser, server }) => {
  const { ann, ben } = await gameForTwo(browser, server.url);
  const hand = await handOf(ben);
  const visitor = await newDevice(browser);
  await visitor.goto(server.url);
  let loads = 0;
  ben.on("load", () => loads++);

  await server.kill("SIGTERM");
  await server.start({ web: upgradedClient(`${server.data}/web`) });
  for (const page of [ann, ben]) await expect(page.locator('script[src*="new-index"]')).toBeAttached();
  expect(await handOf(ben)).toEqual(hand);
  await playCard([ann, ben]);
  expect(loads).toBe(1);

  // The visitor has no socket, and finds out when a script has gone.
  await button(visitor, "Rules").first().click();
  await expect(visitor.locator('script[src*="new-index"]')).toBeAttached();
});

test("a page that a cache keeps stale reloads only once", async ({ browser, server }) => {
  const { host } = await openRoom(browser, server.url, "Hourglass", "Ann");
  await host.route("**/connections", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), build: "newer" } }),
  );
  let loads = 0;
  host.on("request", (request) => request.isNavigationRequest() && loads++);
  await host.reload({ waitUntil: "commit" });
  await expect.poll(() => loads).toBe(2);
  await button(host, "Add bot").click();
  await expect(rowOf(host, "Easy bot")).toBeVisible();
  expect(loads).toBe(2);
});

test("a device whose clock is ten minutes out counts down with the others", async ({ browser, server }) => {
  const { host, link } = await openRoom(browser, server.url, "Hourglass", "Ann");
  const ben = await newDevice(browser);
  await ben.clock.setSystemTime(Date.now() + 600_000);
  await knock(ben, link, "Ben");
  await expectInRoom(ben);
  await start(host);
  await expect(async () => {
    const [right, wrong] = await Promise.all(
      [host, ben].map(async (page) => Number(await page.getByRole("timer").first().textContent())),
    );
    expect(right).toBeGreaterThan(5);
    expect(Math.abs(wrong - right)).toBeLessThanOrEqual(1);
  }).toPass({ timeout: 30_000 });
});

test("a player moves to a new device once the host approves its number", async ({ browser, server }) => {
  const { ann, ben, link } = await gameForTwo(browser, server.url);
  // On his own turn, a card would be played for him while he is away.
  if ((await playCard([ann, ben])) === ann) await playCard([ben]);
  await expect(ann).toHaveTitle(/Your turn/);
  const hand = await handOf(ben);
  await vanish(ben, "Ben", ann);
  const spare = await newDevice(browser);
  const request = ann.getByRole("region", { name: "New device" });
  async function ask() {
    await knock(spare, link, "Ben");
    await button(spare, "That’s me, on a new device").click();
    await expect(request).toContainText(await spare.getByText(/^\d+$/).innerText());
  }

  await ask();
  await button(request, "Refuse").click();
  await expect(spare.getByText("The host did not approve the move.")).toBeVisible();
  await ask();
  await expectAccessible(spare);
  await expectAccessible(ann);
  await button(request, "Approve").click();
  expect(await handOf(spare)).toEqual(hand);

  await ben.goto(link);
  await expect(
    ben.getByText("You were removed from this room, or you moved to another device."),
  ).toBeVisible();
});
