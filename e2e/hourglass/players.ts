// Ways to sit at an Hourglass table: by touch, by keyboard, or with no screen at all.
import type { Session } from "@going-once/client";
import { expect, type Locator, type Page } from "playwright/test";
import { sendMove } from "../support/sessions.ts";

export interface Player {
  name: string;
  isToMove(): Promise<boolean>;
  hand(): Promise<number[]>;
  /** The top card of each stack, or null where it is face down. */
  tops(): Promise<(number | null)[]>;
  play(place: number, stack: number): Promise<void>;
  pick(stack: number): Promise<void>;
}

export const cardsOf = (page: Page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const stacksOf = (page: Page) => page.getByRole("region", { name: "Stacks" }).getByLabel(/^Stack \d/);
export const spoken = (number: number) => String(number).replace("-", "minus ");
export const printed = (number: number) => String(number).replace("-", "−");

export function labelsOf(things: Locator): Promise<string[]> {
  return things.evaluateAll((all) => all.map((one) => one.ariaLabel));
}

const numberIn = (text: string) => Number.parseInt(text.replace("minus ", "-"), 10);

export function onScreen(name: string, page: Page, press = (target: Locator) => target.tap()): Player {
  return {
    name,
    isToMove: async () =>
      (await page.getByRole("button", { name: /^Stack \d/, disabled: false }).count()) > 0,
    hand: async () => (await labelsOf(cardsOf(page))).map(numberIn),
    tops: async () =>
      (await labelsOf(stacksOf(page))).map((label) => {
        const top = label.match(/, ((?:minus )?\d+) on top/);
        return top && numberIn(top[1]);
      }),
    async play(place, stack) {
      const card = cardsOf(page).nth(place);
      if ((await card.getAttribute("aria-pressed")) !== "true") await press(card);
      await press(stacksOf(page).nth(stack));
    },
    async pick(stack) {
      const target = stacksOf(page).nth(stack);
      if ((await target.getAttribute("aria-pressed")) !== "true") await press(target);
      await expect(target).toHaveAttribute("aria-pressed", "true");
      await press(target);
    },
  };
}

/** Reaches a control with Tab alone, and presses Enter. */
export async function byTabbing(target: Locator): Promise<void> {
  const { keyboard } = target.page();
  await expect(target).toBeVisible();
  for (let presses = 0; !(await target.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses, "presses of Tab").toBeLessThan(80);
    await keyboard.press("Tab");
  }
  await keyboard.press("Enter");
}

export function byShortcuts(name: string, page: Page): Player {
  return {
    ...onScreen(name, page),
    play: (place, stack) => page.keyboard.type(`${"asdfg"[place]}${stack + 1}`, { delay: 20 }),
    pick: (stack) => page.keyboard.type(`${stack + 1}${stack + 1}`, { delay: 20 }),
  };
}

export function unseen(name: string, session: Session): Player {
  const seen = () => session.snapshot.seen;
  const turn = () => seen().table?.phase.turn;
  return {
    name,
    isToMove: async () => turn() !== undefined && turn().seat === seen().hand.seat,
    hand: async () => seen().hand.cards.map(numberIn),
    tops: async () => seen().table.stacks.map(({ top }) => top && numberIn(top)),
    play: (place, stack) =>
      sendMove(session, { type: "play", turn: turn().id, card: seen().hand.cards[place], stack }),
    pick: (stack) => sendMove(session, { type: "pick", turn: turn().id, stack }),
  };
}
