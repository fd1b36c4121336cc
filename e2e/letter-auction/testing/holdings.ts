// What everyone holds and scores, by the test's own arithmetic.
import { expect, type Page } from "playwright/test";
import { finalTally } from "../../testing/browser/room.ts";

/** A person, and what the test expects them to hold. */
export interface Person {
  name: string;
  page: Page;
  tiles: string;
  tokens: number;
  words: string[];
}

export function sorted(letters: string): string {
  return [...letters].sort().join("");
}

export function minus(letters: string, taken: string): string {
  return [...taken].reduce((left, letter) => left.replace(letter, ""), letters);
}

export function loose({ tiles, words }: Person): string {
  return minus(tiles, words.join(""));
}

export function recordSale(buyer: Person, tiles: string, price: number) {
  buyer.tiles = sorted(buyer.tiles + tiles);
  buyer.tokens -= price;
}

export function recordTrade(buyer: Person, seller: Person, letter: string, tokens: number) {
  recordSale(buyer, letter, tokens);
  seller.tiles = minus(seller.tiles, letter);
  seller.tokens += tokens;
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
    // A big screen has room only for what scored.
    if (page.url().endsWith("/tv")) {
      const shown = await card.getByRole("paragraph").getByRole("img").allTextContents();
      expect(shown.filter(Boolean).sort()).toEqual(person.words.toSorted());
      await expect(card).toContainText(new RegExp(`\\D${person.tokens} tokens?$`));
      continue;
    }
    const lines = await card.locator(".la-lines").getByRole("listitem").allTextContents();
    const [kept] = lines.splice(words.length, 1);
    expect(kept).toMatch(new RegExp(`^${person.tokens} tokens? kept`));
    expect(lines.toSorted()).toEqual([...words, ...unused].sort());
  }
}
