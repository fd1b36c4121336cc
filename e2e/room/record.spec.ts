import { readFileSync } from "node:fs";
import { legalMoves } from "@going-once/rules/hourglass";
import jsQR from "jsqr";
import { expect, type Locator, type Page } from "playwright/test";
import { daysUpTo, played, recordOf } from "../../apps/web/src/device/record/testing/records.ts";
import { cardsOf } from "../hourglass/testing/table.ts";
import { button, closeSheets, region, sheet } from "../testing/browser/controls.ts";
import { newDevice, PHONE } from "../testing/browser/devices.ts";
import { connectHeadless, sendMove } from "../testing/browser/headless-players.ts";
import { expectInRoom, openParty, watch } from "../testing/browser/joining.ts";
import { addBots, noClocks, setRules, start } from "../testing/browser/lobby.ts";
import { finalTally, openSheet, rowOf } from "../testing/browser/room.ts";
import { test } from "../testing/browser/test.ts";

const RELEASED_GAME = readFileSync(
  new URL("../stored-data/fixtures/format-1/games/letter-auction.json", import.meta.url),
  "utf8",
);

const figures = (within: Locator) => within.getByRole("definition");

async function recordPage(page: Page, site: string): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(`${site}record`);
  return tab;
}

async function store(page: Page, site: string, values: object): Promise<void> {
  await page.goto(`${site}healthz`);
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(`going-once:${key}`, JSON.stringify(value));
  }, Object.entries(values));
}

/** Takes her seat with no screen, as a second tab would, and plays the game out far faster than a page shows it. */
async function playOut(page: Page, link: string, server): Promise<void> {
  await expect(cardsOf(page).first()).toBeVisible();
  const code = link.slice(-6);
  const { token } = JSON.parse(
    await page.evaluate((key) => localStorage.getItem(key), `going-once:seat:${code}`),
  );
  await page.goto("about:blank");
  const session = await connectHeadless(server.url, code, token);
  await expect(async () => {
    await server.skip(2000);
    const { room, table, hand } = session.snapshot.seen;
    const [move] = room.match.tally ? [] : legalMoves(table, hand);
    if (move) await sendMove(session, move);
    expect(room.phase).toBe("tally");
  }).toPass({ intervals: [10], timeout: 60_000 });
  session.close();
  await page.goto(link);
}

test("a win against bots offers the next opponent, and each game counts once, for its player alone", async ({
  browser,
  frozenServer: server,
}) => {
  const { host: ann, link } = await openParty(browser, server.url, "Hourglass", "Ann");
  const ben = await watch(browser, link, "Ben");
  await addBots(ann, 1, "beginner");
  await noClocks(ann);
  await setRules(ann, { "Highest card": 6 });
  await start(ann);
  const offer = region(ann, "Next opponent");
  let [games, wins] = [0, 0];
  for (let hasBeaten = false; !hasBeaten; ) {
    expect(++games, "games before a win").toBeLessThan(25);
    await playOut(ann, link, server);
    const verdict = await (await finalTally(ann)).getByRole("heading").first().innerText();
    wins += Number(verdict.includes("Ann"));
    hasBeaten = verdict.includes("Ann wins");
    await expect(offer).toBeVisible({ visible: hasBeaten });
    if (!hasBeaten) await button(ann, "Play again").click();
    await expect(region(ann, "Tally")).toBeVisible({ visible: hasBeaten });
  }
  await ann.reload();
  await expect(offer).toContainText("You beat Yoyo");
  await expect(ann.locator(".button[data-variant=primary]:visible")).toHaveText([/^Take on/]);
  await finalTally(ben);
  await expect(region(ben, "Next opponent")).toBeHidden();

  const hers = region(await recordPage(ann, server.url), "Hourglass");
  await expect(figures(hers)).toHaveText([`${games}`, `${wins}`, /\d/]);
  await expect(hers.getByRole("listitem").filter({ has: hers.page().getByLabel("Beaten") })).toHaveText([
    "Yoyo",
  ]);
  await expect(figures(region(await recordPage(ben, server.url), "Hourglass"))).toHaveText(["0", "0", "–"]);

  const next = await offer.getByRole("heading").evaluate((heading) => heading.firstChild.textContent);
  await ann.bringToFront();
  await button(offer, `Take on ${next}`).click();
  await expect(cardsOf(ann).first()).toBeVisible();
  await expect(rowOf(await openSheet(ann, "People"), " bot")).toHaveText([new RegExp(next)]);
  await closeSheets(ann);
  await ann.goto(server.url);
  await expect(button(region(ann, "Hourglass"), /^Your rival/)).toContainText(next);
  await expect(button(region(ann, "Letter Auction"), /^Your rival/)).toContainText("Yoyo");
});

test("a record moves by the new-device code, past the server, and then by a file, with no game twice", async ({
  browser,
  server,
}) => {
  const { host: ann, link } = await openParty(browser, server.url, "Hourglass", "Ann", {
    ...PHONE,
    deviceScaleFactor: 3,
  });
  const today = await ann.evaluate(() => new Date().toLocaleDateString("sv"));
  const games = Array.from({ length: 70 }, (_, at) => played(at, { won: at < 30, score: at }));
  await store(ann, server.url, { record: recordOf(games), daily: daysUpTo(today, 200) });
  await ann.goto(link);
  await button(await openSheet(ann, "Menu"), "Move to another device").click();
  const code = sheet(ann, "Move to another device").getByRole("img", { name: /^QR code/ });
  const picture = await code.screenshot();

  const tablet = await newDevice(browser);
  const { pixels, width, height } = await tablet.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, width, height);
      return { pixels: btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join("")), width, height };
    },
    [...picture],
  );
  const scanned = jsQR(new Uint8ClampedArray(Buffer.from(pixels, "base64")), width, height).data;
  expect(scanned).toBe(await ann.getByLabel("Link that moves your seat").inputValue());

  await store(tablet, server.url, { record: recordOf([played(99, { won: true, score: 5 })], "tablet") });
  const sent = [];
  tablet.on("request", (request) => sent.push(request.url(), request.postData()));
  await tablet.goto(scanned);
  await button(tablet, "Play here").click();
  await expectInRoom(tablet);
  await expect(tablet).toHaveURL(link);
  expect(sent.join()).toContain(/#move=(\w+)/.exec(scanned)[1]);
  expect(sent.join()).not.toContain(scanned.slice(-40));

  const there = await recordPage(tablet, server.url);
  await expect(figures(there.locator("header"))).toHaveText(["71", "31", "200", "200"]);
  await expect(figures(region(there, "Letter Auction"))).toHaveText(["71", "31", "69"]);

  const [download] = await Promise.all([
    there.waitForEvent("download"),
    button(there, "Save to a file").click(),
  ]);
  const saved = readFileSync(await download.path());
  const here = await recordPage(ann, server.url);
  async function load(buffer: Buffer): Promise<void> {
    const [chooser] = await Promise.all([
      here.waitForEvent("filechooser"),
      button(here, "Load from a file").click(),
    ]);
    await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "application/json", buffer });
  }
  await load(saved.subarray(0, 500));
  await expect(here.getByRole("alert")).toContainText("cut short");
  await load(Buffer.from(RELEASED_GAME));
  await expect(here.getByRole("alert")).toContainText("one exported game");
  await load(saved);
  await expect(here.getByRole("status")).toHaveText(/^Loaded: .?1 more game.?\.$/);
  await load(saved);
  await expect(here.getByRole("status")).toContainText("had all of those games already");
  await expect(figures(here.locator("header"))).toHaveText(["71", "31", "200", "200"]);

  const [last] = daysUpTo(today, 1);
  await store(here, server.url, { daily: [{ ...last, room: "LATERS", startedAt: last.startedAt + 1 }] });
  await here.goto(`${server.url}record`);
  await load(saved);
  await expect(here.getByRole("status")).toContainText("has replaced 1 daily result on this device");
});

test("a device from the first release keeps its games, and those that it played are counted", async ({
  browser,
  server,
}) => {
  const { id, seedHash, players, scores, inputs } = JSON.parse(RELEASED_GAME);
  const { by: seat } = inputs.find(
    ({ by, move, listed }) => move?.type === "word" && listed && !players[by].bot,
  );
  const past = (gameId: string) => ({
    id: gameId,
    game: "letter-auction",
    endedAt: 1_790_000_000_000,
    winners: ["Ann"],
  });
  async function released(name: string, hashes: string[]): Promise<Page> {
    const page = await newDevice(browser, { firstTime: true });
    await page.route(`**/api/games/${id}`, (route) => route.fulfill({ json: JSON.parse(RELEASED_GAME) }));
    await store(page, server.url, { name, games: [past("expired"), past(id)], "seed-hashes": hashes });
    await page.goto(`${server.url}record`);
    await expect.poll(() => page.evaluate(() => localStorage.getItem("going-once:judged"))).toContain(id);
    await expect(region(page, "Your past games").getByRole("link")).toHaveCount(2);
    return page;
  }

  const player = await released(players[seat].name, [seedHash]);
  await player.reload();
  const wins = Number(scores[seat] === Math.max(...scores));
  await expect(figures(region(player, "Letter Auction"))).toHaveText(["1", `${wins}`, `${scores[seat]}`]);
  await expect(region(player, "Letter Auction")).toContainText("Best word");

  // One only watched, and the other joined the room after the game, under a player's name.
  for (const page of [await released("Zed", [seedHash]), await released(players[seat].name, [])])
    await expect(figures(region(page, "Letter Auction"))).toHaveText(["0", "0", "–"]);
});
