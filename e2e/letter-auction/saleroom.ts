// Playing Letter Auction through its screens, with the books kept by the test's own arithmetic.
import { bestWords, defaultDictionary, vocabulary } from "@going-once/words";
import { type Browser, expect, type Locator, type Page } from "playwright/test";
import {
  button,
  chooseAuctioneer,
  finalTally,
  houseRules,
  knock,
  newDevice,
  openRoomOn,
  start,
} from "../support/people.ts";

/** A person, and what the test reckons that they hold. */
export interface Person {
  name: string;
  page: Page;
  tiles: string;
  tokens: number;
  words: string[];
}

/** The first is the host. Motion is off unless a device asks for it: without a GPU it is most of the work. */
export async function gather(browser: Browser, site: string, devices: Record<string, object>) {
  const people: Person[] = [];
  let link = "";
  for (const [name, device] of Object.entries(devices)) {
    const page = await newDevice(browser, { reducedMotion: "reduce", ...device });

    if (link) await knock(page, link, name);
    else link = await openRoomOn(page, site, "Letter Auction", name);
    await expect(button(page, "Menu")).toBeVisible();
    people.push({ name, page, tiles: "", tokens: 0, words: [] });
  }
  return { people, link };
}

const SMALL_GAME = { Clocks: "None", "Tiles in play": 20, "Tiles in a lot": 5, "Tokens each": 40 };

/** Sets house rules by their labels: a number is typed, and a text is chosen. */
export async function setRules(host: Page, rules: Record<string, string | number>) {
  const fold = await houseRules(host);
  for (const [label, value] of Object.entries(rules)) {
    if (typeof value === "string") {
      const radio = fold
        .getByRole("group", { name: label, exact: true })
        .getByRole("radio", { name: value, exact: true });
      await radio.click();
      await expect(radio).toBeChecked();
    } else {
      const field = fold.getByRole("spinbutton", { name: label, exact: true });
      await field.fill(String(value));
      await field.blur();
      await expect(field).toHaveValue(String(value));
    }
  }
}

/** Four lots of five tiles and no clocks, unless `rules` says otherwise. */
export async function startSmall(people: Person[], rules = {}, auctioneer?: string) {
  const host = people[0].page;
  const all = { ...SMALL_GAME, ...rules };
  if (auctioneer) await chooseAuctioneer(host, auctioneer);
  await setRules(host, all);
  for (const person of people) person.tokens = all["Tokens each"];
  await start(host);
}

export const AUTOMATIC = "Automatic auctioneer";

export const stage = (page: Page): Locator => page.getByRole("region", { name: "The lot", exact: true });
export const paddle = (page: Page): Locator => page.getByRole("group", { name: "Your bid" });
export const rack = (page: Page): Locator => page.getByRole("toolbar", { name: "Your loose tiles" });
export const wordField = (page: Page): Locator => page.getByRole("textbox", { name: /^(Your|Try a) word$/ });

/** A line on the screen itself, and not its echo for a screen reader. */
export function line(page: Page, text: string | RegExp): Locator {
  return page.getByRole("main").getByText(text).filter({ visible: true }).first();
}

export function sorted(letters: string): string {
  return [...letters].sort().join("");
}

export function minus(letters: string, taken: string): string {
  return [...taken].reduce((left, letter) => left.replace(letter, ""), letters);
}

/** Waits for a lot, and gives its tiles. */
export async function lotUp(page: Page, number: number): Promise<string> {
  await expect(stage(page).getByRole("heading")).toHaveText(new RegExp(`^Lot ${number} of`));
  return (await stage(page).getByRole("figure").getByRole("img").textContent()) ?? "";
}

export async function bid(page: Page, amount: number, kind: "Bid" | "Max" = "Bid") {
  await paddle(page).getByRole("spinbutton", { name: "Amount" }).fill(String(amount));
  await button(page, kind === "Bid" ? `Bid ${amount} exactly` : `Max ${amount}, a secret maximum`).click();
}

export function book(buyer: Person, tiles: string, price: number) {
  buyer.tiles = sorted(buyer.tiles + tiles);
  buyer.tokens -= price;
}

/** One bidder bids, and the rest pass. */
export async function sell(number: number, buyer: Person, price: number, rivals: Person[]) {
  const tiles = await lotUp(buyer.page, number);
  await bid(buyer.page, price);
  for (const { page } of rivals) {
    await lotUp(page, number);
    await button(page, "Pass").click();
  }
  book(buyer, tiles, price);
}

/** Under the automatic auctioneer. Fifteen tiles of twenty hold vowels and consonants, so they make words. */
export async function sellTheRest(from: number, most: Person, last: Person) {
  for (let number = from; number < 4; number++) await sell(number, most, 2, [last]);
  await sell(4, last, 1, [most]);
}

export function wordsIn(tiles: string): string[] {
  const { words } = bestWords(tiles, vocabulary(defaultDictionary(), "common"), { steps: 200_000 });
  return words.toSorted((a, b) => b.length - a.length);
}

export function loose({ tiles, words }: Person): string {
  return minus(tiles, words.join(""));
}

export async function expectRack(person: Person) {
  const shown = async () => sorted((await rack(person.page).getByRole("button").allTextContents()).join(""));
  await expect.poll(shown).toBe(loose(person));
}

export async function expectWord(person: Person, word: string) {
  await expect(button(person.page, `Break ${word}`)).toBeVisible();
  person.words.push(word);
}

export async function typeWord(person: Person, word: string) {
  await expect(rack(person.page)).toBeVisible();
  await wordField(person.page).fill(word.toLowerCase());
  await wordField(person.page).press("Enter");
  await expectWord(person, word);
}

/** Everyone makes what words they still can, and says that they are done. */
export async function finish(players: Person[]) {
  for (const person of players) {
    await expectRack(person);
    for (const word of wordsIn(loose(person))) if (!person.words.includes(word)) await typeWord(person, word);
    await button(person.page, "I'm done").click();
  }
}

export function points(word: string): number {
  return [0, 0, 2, 4, 6, 9, 12, 15][word.length] ?? word.length + 10;
}

export function score({ words, tokens }: Person, tokensPerPoint = 1): number {
  return words.reduce((total, word) => total + points(word), Math.floor(tokens / tokensPerPoint));
}

export async function expectTally(page: Page, players: Person[], tokensPerPoint = 1) {
  const tally = await finalTally(page);
  const best = Math.max(...players.map((person) => score(person, tokensPerPoint)));
  for (const person of players) {
    const card = tally
      .getByRole("list", { name: "Scores" })
      .getByRole("listitem", { name: person.name, exact: true });
    const total = score(person, tokensPerPoint);
    await expect(card.getByRole("heading")).toHaveText(new RegExp(`\\D${total} points$`));
    await expect(card.getByRole("img", { name: "winner" })).toHaveCount(total === best ? 1 : 0);
    const unused = loose(person) ? [`Unused ${loose(person)}0`] : [];
    const words = person.words
      .toSorted((a, b) => a.length - b.length)
      .map((word) => `${word}${points(word)}`);
    const [kept, ...lines] = await card.getByRole("listitem").allTextContents();
    expect(kept).toMatch(new RegExp(`^${person.tokens} tokens? kept`));
    expect(lines.toSorted()).toEqual([...words, ...unused].sort());
  }
}

/** The other players and the open offers: beside the table on a laptop, and in a sheet on a phone. */
export async function market(page: Page): Promise<Locator> {
  await expect(rack(page)).toBeVisible();
  const name = "Players and trades";
  const place = page.getByRole("region", { name }).or(page.getByRole("dialog", { name }));
  if (!(await place.isVisible())) await button(page, /^Trade/).click();
  return place;
}

export async function shut(page: Page) {
  await button(page.getByRole("dialog"), "Close").click();
}

export function pick(page: Page, group: string, letter: string): Promise<void> {
  return button(page.getByRole("group", { name: group }), new RegExp(`^${letter}($|,)`)).click();
}

export async function offerToBuy(buyer: Person, seller: Person, letter: string, tokens: number) {
  await button(await market(buyer.page), `Make an offer to ${seller.name}`).click();
  await pick(buyer.page, "Tiles you want", letter);
  await buyer.page.getByRole("spinbutton", { name: "Tokens you pay" }).fill(String(tokens));
  await button(buyer.page, "Send the offer").click();
}

export function bookTrade(buyer: Person, seller: Person, letter: string, tokens: number) {
  book(buyer, letter, tokens);
  seller.tiles = minus(seller.tiles, letter);
  seller.tokens += tokens;
}
