import { expect, type Locator } from "playwright/test";

export async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  await expect(target).toBeEnabled();
  for (let presses = 0; !(await target.evaluate((one) => one === document.activeElement)); presses++) {
    expect(presses, `presses of Tab to reach ${target}`).toBeLessThan(60);
    await target.page().keyboard.press("Tab");
  }
}

/** Reaches a control with Tab alone, and presses Enter. */
export async function byTabbing(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}
