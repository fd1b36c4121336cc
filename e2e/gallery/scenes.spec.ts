// Accessibility and layout, checked once for every screen. A new scene is checked with no change here.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, expect, type Locator, type Page, test } from "playwright/test";
import { cardsOf, stacksOf } from "../hourglass/testing/table.ts";
import { bidControls, lotPanel } from "../letter-auction/testing/lots.ts";
import { rack } from "../letter-auction/testing/words.ts";
import { button } from "../testing/browser/controls.ts";
import { type Device, LAPTOP, newDevice, PHONE, TV } from "../testing/browser/devices.ts";
import { expectAccessible, expectNoScrolling } from "../testing/browser/layout.ts";
import { DIST } from "../testing/servers/builds.ts";
import { startClockedServer } from "../testing/servers/clocked-server.ts";
import { buildGallery, holdStill, openScene, sceneNames, untilSettled } from "./testing/gallery.ts";
import { layoutFaults } from "./testing/layout-faults.ts";
import { STATES } from "./testing/states.ts";

// One worker takes the whole file, so that the gallery is built once.
test.describe.configure({ mode: "default", timeout: 1_200_000 });

let [folder, server] = [];

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "going-once-"));
  buildGallery(folder);
  server = await startClockedServer({ web: folder });
});

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

test.afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

async function galleryOn(browser: Browser, device: Device): Promise<Page> {
  const page = await newDevice(browser, device);
  await page.addInitScript(holdStill);
  return page;
}

const isForTv = (scene: string) => scene.split("-").includes("tv");

for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP, TV })) {
  test(`every scene on a ${name} is accessible in both themes, with nothing cut or overlapped`, async ({
    browser,
  }) => {
    const page = await galleryOn(browser, device);
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(`${page.url()}: ${message}`));
    const all = await sceneNames(page, server.url);
    expect(all).toEqual(expect.arrayContaining(Object.keys(STATES)));
    const scenes = all.filter((scene) => isForTv(scene) === (device === TV));
    expect(scenes).not.toEqual([]);

    for (const scene of scenes) {
      await openScene(page, server.url, scene);
      await expectAccessible(page, scene);
      expect.soft(await page.evaluate(layoutFaults, { mayHide: device !== TV }), scene).toEqual([]);
      for (const [index, [state, reach]] of Object.entries(STATES[scene] ?? {}).entries()) {
        if (index > 0) await openScene(page, server.url, scene);
        await test.step(`${scene}: ${state}`, () => reach(page));
        await untilSettled(page);
        await expectAccessible(page, `${scene}: ${state}`);
      }
    }
    expect(errors).toEqual([]);
  });
}

/** Scenes that go on a step with N, and enough steps to go through a whole finale or to a round's picks. */
const STEPPED = /^(finale|hourglass)-tv/;
const STEPS = 32;

test("with the longest names, nothing on a 720p TV is cut or overlapped, at any step", async ({
  browser,
}) => {
  const page = await galleryOn(browser, { ...TV, viewport: { width: 1280, height: 720 } });
  for (const scene of (await sceneNames(page, server.url)).filter(isForTv)) {
    await openScene(page, server.url, `${scene}&names=long`);
    const faults = new Set<string>();
    for (let step = 0; step < (STEPPED.test(scene) ? STEPS : 1); step++) {
      for (const fault of await page.evaluate(layoutFaults, { mayHide: false })) faults.add(fault);
      await page.keyboard.press("n");
    }
    expect.soft([...faults], scene).toEqual([]);
  }
});

test("in French, the longest language, nothing on the smallest phone is cut or overlapped", async ({
  browser,
}) => {
  const page = await galleryOn(browser, { ...PHONE, viewport: { width: 320, height: 568 } });
  for (const scene of (await sceneNames(page, server.url)).filter((name) => !isForTv(name))) {
    await openScene(page, server.url, `${scene}&lang=fr`);
    expect.soft(await page.evaluate(layoutFaults, { mayHide: true }), scene).toEqual([]);
  }
});

test("the layout check finds text that is cut, spills or overlaps", async ({ browser }) => {
  const page = await galleryOn(browser, TV);
  await page.setContent(`
    <p class="a" style="width: 20px; overflow: hidden">shortened</p>
    <p class="paper" style="width: 20px">spilling</p>
    <p>under<span style="margin-left: -20px">over</span></p>
    <p>clear</p>`);
  expect(await page.evaluate(layoutFaults, { mayHide: false })).toEqual([
    '"shortened" is cut off by .a',
    '"spilling" spills from .paper',
    '"under" overlaps "over"',
  ]);
});

test("eight Hourglass players fit a phone, with stacks and cards wide enough to tap", async ({ browser }) => {
  const page = await galleryOn(browser, PHONE);
  for (const scene of ["room-hourglass-eight", "hourglass-eight", "hourglass-pick", "hourglass-memory"]) {
    await openScene(page, server.url, scene);
    await expect(stacksOf(page)).toHaveCount(8);
    await expectNoScrolling(page);
    const cards = scene === "hourglass-pick" ? [] : [cardsOf(page).last()];
    for (const target of [stacksOf(page).last(), ...cards]) {
      await expect(target).toBeInViewport({ ratio: 1 });
      expect((await target.boundingBox()).width).toBeGreaterThanOrEqual(44);
    }
  }
});

test("a rival's Hourglass stack turns over clear of the player's own cards", async ({ browser }) => {
  const page = await galleryOn(browser, PHONE);
  await openScene(page, server.url, "hourglass-rivals-pick");
  await page.keyboard.press("n");
  const reveals = page.getByRole("figure");
  const bids = page.getByRole("list", { name: "Bids, in picking order" });
  const bottomOf = (part: Locator) => part.evaluate((box) => box.getBoundingClientRect().bottom);
  await expect(reveals).toHaveCount(1);
  await expect(bids).toBeInViewport({ ratio: 1 });
  expect(await bottomOf(reveals)).toBeLessThanOrEqual((await stacksOf(page).first().boundingBox()).y);
});

/** The classes of this element, and of those around it, that hold more than they show. */
function overflowing(element: Locator): Promise<string[]> {
  return element.evaluate((start) => {
    const found = [];
    for (let box = start; box; box = box.parentElement) {
      if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        found.push(box.className);
    }
    return found;
  });
}

test("twelve bidders, or fifty tiles, fit a phone", async ({ browser }) => {
  const page = await galleryOn(browser, PHONE);
  await openScene(page, server.url, "letters-bid-crowd");
  const rivals = page.getByRole("list", { name: "Bidders" }).getByRole("listitem");
  await expect(rivals).toHaveCount(11);
  const holdings = page.getByRole("region", { name: "Your tiles and tokens" });
  for (const part of [lotPanel(page), rivals.last(), holdings, bidControls(page)])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect(await overflowing(button(page, "Pass"))).toEqual([]);

  await openScene(page, server.url, "letters-words-fifty");
  await expect(rack(page).getByRole("button")).toHaveCount(50);
  await expect(rack(page).getByRole("button").last()).toBeInViewport({ ratio: 0.9 });
});

test("a full Hourglass table, and a Letter Auction tally, fit a TV", async ({ browser }) => {
  const page = await galleryOn(browser, TV);
  await openScene(page, server.url, "room-hourglass-tv");
  await expect(stacksOf(page)).toHaveCount(8);
  await expectNoScrolling(page);
  await openScene(page, server.url, "hourglass-tv-eight");
  await expectNoScrolling(page);

  await openScene(page, server.url, "room-tally-tv-letters");
  const scores = page.getByRole("list", { name: "Scores" });
  expect(await scores.evaluate((list) => list.scrollHeight - list.clientHeight)).toBe(0);
});

test("when ties score nothing, a tied number is drawn as nobody's", async ({ browser }) => {
  const page = await galleryOn(browser, PHONE);
  await openScene(page, server.url, "hourglass-ties");
  const tied = page.locator(".hg-lead[data-void]");
  await expect(tied.first()).toContainText("tie");
  await expect(tied.locator(".emblem")).toHaveCount(0);
});

test("a wide score stays on one line in a review, on the smallest phone", async ({ browser }) => {
  const page = await galleryOn(browser, { ...PHONE, viewport: { width: 320, height: 568 } });
  await openScene(page, server.url, "review-hourglass");
  const lines = await page.locator("main :is(td, b.display)").evaluateAll((cells) =>
    cells.flatMap((cell) => {
      const text = [...cell.childNodes].find(
        (node) => node.nodeType === 3 && /^[−+]?\d+$/.test(node.textContent),
      );
      if (!text) return [];
      text.textContent = "−48";
      const range = document.createRange();
      range.selectNode(text);
      return [new Set([...range.getClientRects()].map(({ top }) => top)).size];
    }),
  );
  expect(Math.max(...lines)).toBe(1);
});

test("the product's build has no gallery in it", () => {
  const hasGallery = (build: string) =>
    readdirSync(join(build, "assets"))
      .filter((name) => name.endsWith(".js"))
      .some((name) => /\?scene=|Esmeralda/.test(readFileSync(join(build, "assets", name), "utf8")));
  expect([hasGallery(folder), hasGallery(join(DIST, "web"))]).toEqual([true, false]);
});
