import { expect, type Locator, type Page } from "playwright/test";
import { button } from "./controls.ts";

/** Unfolds the lobby's house rules, and gives them. */
export async function houseRules(page: Page): Promise<Locator> {
  const fold = page.locator("details", { has: page.locator("summary", { hasText: "House rules" }) });
  if ((await fold.getAttribute("open")) === null) await fold.locator("summary").first().click();
  return fold;
}

/** Sets house rules by their labels: a number is typed, a text is chosen, and true is switched on. */
export async function setRules(host: Page, rules: Record<string, string | number | true>) {
  const fold = await houseRules(host);
  for (const [label, value] of Object.entries(rules)) {
    if (typeof value !== "number") {
      const control =
        value === true
          ? fold.getByRole("switch", { name: label })
          : fold
              .getByRole("group", { name: label, exact: true })
              .getByRole("radio", { name: value, exact: true });
      await control.click();
      await expect(control).toBeChecked();
    } else {
      const field = fold.getByRole("spinbutton", { name: label, exact: true });
      await field.fill(String(value));
      await field.blur();
      await expect(field).toHaveValue(String(value));
    }
  }
}

export async function noClocks(host: Page): Promise<void> {
  await (await houseRules(host)).getByRole("radio", { name: /^(None|No clock)/ }).check();
}

/** Takes a person's name, or "Automatic auctioneer". */
export async function chooseAuctioneer(page: Page, label: string): Promise<void> {
  await page.getByRole("combobox", { name: "Auctioneer" }).selectOption({ label });
}

export async function addBots(host: Page, count: number, level = "easy"): Promise<void> {
  const people = host.getByRole("list", { name: "People" }).getByRole("listitem");
  const before = await people.count();
  await host.getByLabel("Bot level").selectOption(level);
  for (let added = 0; added < count; added++) await button(host, "Add bot").click();
  await expect(people).toHaveCount(before + count);
}

export async function start(host: Page): Promise<void> {
  await button(host, "Start game").click();
  await expect(button(host, "Start game")).toBeHidden();
}

export function nextGame(page: Page): Locator {
  return page.getByRole("status", { name: "Next game" });
}
