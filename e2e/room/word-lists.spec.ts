import { expect } from "playwright/test";
import { button, choose, closeSheets } from "../testing/browser/controls.ts";
import { expectAccessible } from "../testing/browser/layout.ts";
import { test } from "../testing/browser/test.ts";
import { roomForTwo } from "./testing/ann-and-ben.ts";

test("a word list is previewed, used, kept through a bad file, and dropped", async ({ browser, server }) => {
  const { ann, ben } = await roomForTwo(browser, server.url, "Letter Auction");
  for (const page of [ann, ben]) await page.getByText("Words of your own").click();
  await expect(ben.getByText("uses the standard dictionary")).toBeVisible();
  await expect(button(ben, "Add a list")).toBeHidden();
  await button(ann, "Add a list").click();
  await button(ann, "Preview").click();
  await expect(ann.getByRole("alert")).toHaveText("Paste some words, or choose a file.");

  await ann.getByLabel("Paste your words").fill("zorble\ncafé\nr2d2\nQuib");
  await button(ann, "Preview").click();
  const preview = ann.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText("3 words taken, 1 skipped");
  await expect(preview).toContainText("CAFE");
  await expect(preview).toContainText(/Line 3, “r2d2”: \w/);
  await expect(ben.getByText("uses the standard dictionary")).toBeVisible();
  await button(ann, "Use 3 words").click();
  await expect(ben.getByText("3 words, added to the dictionary.")).toBeVisible();

  await button(ann, "Change the list").click();
  const upload = (name: string, buffer: Buffer) =>
    ann.getByLabel("Or choose a file").setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
  await upload("spelling.txt", Buffer.from("\ufeffapple\r\npear\r\n", "utf16le"));
  await choose(ann, "What the list does", "Replace");
  await button(ann, "Preview").click();
  await expect(preview).toContainText("few racks will make any");
  // The server writes the preview, so the gallery has no scene of it.
  await expectAccessible(ann, "the preview");
  await button(ann, "Use 2 words").click();
  const inUse = ben.getByText("spelling.txt: 2 words, in place of the dictionary.");
  await expect(inUse).toBeVisible();

  // The list comes from the server, so a file's words can be edited too.
  await ann.reload();
  await ann.getByText("Words of your own").click();
  await button(ann, "Change the list").click();
  await expect(ann.getByLabel("Paste your words")).toHaveValue(/^APPLE\nPEAR\s*$/);
  await expect(ann.getByRole("radio", { name: "Replace" })).toBeChecked();
  await upload("words.pdf", Buffer.from("%PDF-1.7\n"));
  await button(ann, "Preview").click();
  await expect(ann.getByRole("alert")).toContainText("PDF");
  await closeSheets(ann);
  await expect(inUse).toBeVisible();

  await button(ben, "Rules").click();
  await expect(ben.getByRole("dialog")).toContainText("2 words, in place of the dictionary.");
  await closeSheets(ben);

  await button(ann, "Drop the list").click();
  await button(ann, "Drop it").click();
  await expect(ben.getByText("uses the standard dictionary")).toBeVisible();
});
