// What an Hourglass screen shows.
import { expect, type Page } from "playwright/test";
import { labelsOf } from "../../testing/browser/controls.ts";

export const cardsOf = (page: Page) => page.getByRole("list", { name: "Your hand" }).getByRole("button");
export const stacksOf = (page: Page) => page.getByRole("region", { name: "Stacks" }).getByLabel(/^Stack \d/);
export const openStacksOf = (page: Page) => page.getByRole("button", { name: /^Stack \d/, disabled: false });

export const spoken = (number: number) => String(number).replace("-", "minus ");
export const printed = (number: number) => String(number).replace("-", "−");

export async function handOf(page: Page): Promise<string[]> {
  await expect(cardsOf(page).first()).toBeVisible();
  return labelsOf(cardsOf(page));
}
