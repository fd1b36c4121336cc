import type { Page } from "playwright/test";

export const captionOf = (page: Page) => page.getByRole("status", { name: "This step" });
export const sliderOf = (page: Page) => page.getByRole("slider", { name: "Step" });
export const show = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Show" }).selectOption({ label });
