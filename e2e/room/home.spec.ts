import { chromium, expect } from "playwright/test";
import config from "../playwright.config.ts";
import { button, choose, closeSheets, region, sheet } from "../testing/browser/controls.ts";
import { FIRST_TIME, MOTION, newDevice, PHONE } from "../testing/browser/devices.ts";
import { expectInRoom } from "../testing/browser/joining.ts";
import { openSheet, rowOf } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";
import { freePort } from "../testing/servers/ports.ts";
import { roomForTwo } from "./testing/ann-and-ben.ts";

test("home lists my room until I leave it", async ({ browser, server }) => {
  const { ann, ben, link } = await roomForTwo(browser, server.url);
  const listed = ben.getByRole("link", { name: link.slice(-6) });
  await (await openSheet(ben, "Menu")).getByRole("link", { name: "Home" }).click();
  await listed.click();
  await expect(rowOf(ben, "Ben")).toContainText("you");

  await button(await openSheet(ben, "Menu"), "Leave room").click();
  await button(ben, "Leave").click();
  await expect(ben.getByLabel("Room code")).toBeVisible();
  await expect(listed).toBeHidden();
  await expect(rowOf(ann, "Ben")).toBeHidden();
});

test("one tap plays against bots, watches them, or takes the desk", async ({
  browser,
  frozenServer: server,
}) => {
  const page = await newDevice(browser);
  for (const [game, tap, role] of [
    ["Hourglass", "Play against bots", /Host$/],
    ["Hourglass", "Watch bots", /Watching$/],
    ["Letter Auction", "Be the auctioneer", /Auctioneer$/],
  ] as const) {
    await page.goto(server.url);
    await button(page.getByRole("region", { name: game }), tap).click();
    const people = await openSheet(page, "People");
    await expect(rowOf(people, "Guest")).toHaveText(role);
    await expect(rowOf(people, " bot").first()).toBeVisible();
    await closeSheets(page);
    await expect(button(await openSheet(page, "Menu"), "Pause game")).toBeVisible();
  }
});

test("each game's rules are one tap from home", async ({ browser, server }) => {
  const page = await newDevice(browser);
  await page.goto(server.url);
  for (const [game, word] of [
    ["Letter Auction", "tiles"],
    ["Hourglass", "stack"],
  ]) {
    await button(page.getByRole("region", { name: game }), "Rules").click();
    await expect(sheet(page, `How to play ${game}`)).toContainText(word);
    await closeSheets(page);
  }
});

test("a phone's first screen has today's game, friends and joining, under an auction that moves nothing", async ({
  browser,
  server,
}) => {
  const page = await newDevice(browser, { ...PHONE, ...FIRST_TIME, ...MOTION });
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/\/Demo-[^/]*\.js$/, (route) => released.then(() => route.continue()));
  await page.clock.install();
  await page.goto(server.url);
  const daily = page.locator("[aria-labelledby=home-daily]");
  for (const each of [
    daily,
    button(page, "Play with friends"),
    page.getByLabel("Room code"),
    button(page, "Join"),
  ])
    await expect(each).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => document.fonts.ready);
  const before = await daily.boundingBox();

  release();
  const auction = page.getByRole("img", { name: /^An auction/ });
  const says = async () => {
    await page.clock.runFor(400);
    return auction.locator("p").innerText();
  };
  for (const call of [/Going once/, /Sold/, /GAVEL, for \d+ points/, /Who will bid/]) {
    await expect.poll(says, { intervals: [20] }).toMatch(call);
    expect(await daily.boundingBox()).toEqual(before);
  }
  await button(page, "Pause the example").click();
  const paused = await says();
  for (let wait = 0; wait < 10; wait++) expect(await says()).toBe(paused);

  await button(page, "Play with friends").click();
  await choose(page, "Game", /^Hourglass/);
  await page.getByLabel("Your name").fill("Ann");
  await button(page, "Open the room").click();
  await expectInRoom(page);
  await page.goto(server.url);
  await expect(region(page, "Your rooms")).toContainText("Hourglass");
});

test("the auction waits for somebody who wants less motion", async ({ browser, server }) => {
  const page = await newDevice(browser, { ...PHONE, ...FIRST_TIME });
  await page.goto(server.url);
  await expect(page.getByRole("img", { name: /^An auction/ })).toContainText("Going once");
  await button(page, "Play the example").click();
  await expect(page.getByRole("img", { name: /^An auction/ })).toContainText("GAVEL, for");
});

test("under a sub-path the site can be installed, and its icons and its previews' pictures are there", async () => {
  const port = await freePort();
  const site = `http://localhost:${port}/fun/`;
  const server = await startClockedServer({ port, publicUrl: site });
  // Nothing can be installed from a private window, which is what other tests' contexts are.
  const context = await chromium.launchPersistentContext(
    test.info().outputPath("profile"),
    config.use.launchOptions,
  );
  try {
    const page = await context.newPage();
    const opened = await page.request.post(`${site}api/rooms`, {
      data: { game: "hourglass", name: "Ana", language: "es" },
    });
    await page.goto(`${site}r/${(await opened.json()).code}`);
    await expect(page.locator('[property="og:title"]')).toHaveAttribute(
      "content",
      "Ana te invita a Reloj de Arena",
    );
    const devTools = await context.newCDPSession(page);
    expect(await devTools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    const { manifest, data } = await devTools.send("Page.getAppManifest");
    expect(manifest).toMatchObject({ startUrl: site, scope: site });

    const { icons } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
    const pictures = [
      ...icons.map(({ src, sizes }) => [site + src, sizes]),
      [
        await page.locator("[rel=apple-touch-icon]").evaluate((link: HTMLLinkElement) => link.href),
        "180x180",
      ],
      ...["room", "review", "challenge"].flatMap((kind) =>
        ["letter-auction", "hourglass"].map((game) => [`${site}previews/${kind}-${game}.jpg`, "1200x630"]),
      ),
    ];
    for (const [src, sizes] of pictures) {
      const size = await page.evaluate(async (url) => {
        const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
        return `${width}x${height}`;
      }, src);
      expect([src.startsWith(site), size], src).toEqual([true, sizes]);
    }
  } finally {
    await context.close();
    await server.stop();
  }
});

test("the home page passes on a browser's offer to install, and tells an iPhone how", async ({
  browser,
  server,
}) => {
  const page = await newDevice(browser);
  await page.goto(server.url);
  const install = button(page, "Add to home screen");
  await expect(page.getByLabel("Room code")).toBeVisible();
  await expect(install).toBeHidden();
  await page.evaluate(() => {
    const prompt = () => document.body.setAttribute("data-asked", "");
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await install.click();
  await expect(page.locator("[data-asked]")).toBeAttached();
  await expect(install).toBeHidden();

  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await install.click();
  await expect(sheet(page, "Add to home screen")).toContainText("storage of its own");
});
