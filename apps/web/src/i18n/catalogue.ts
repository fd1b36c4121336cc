// The first page comes with the site's messages. The others are fetched with the screens that show them.
import type { Messages } from "@lingui/core";
import { i18n } from "#i18n";
import { messages } from "../../../../languages/en/messages.po?site";

/** vite-lingui.ts says what each holds. */
const PARTS = {
  later: () => import("../../../../languages/en/messages.po?later"),
  match: () => import("../../../../languages/en/messages.po?match"),
  "letter-auction": () => import("../../../../languages/en/messages.po?letter-auction"),
  hourglass: () => import("../../../../languages/en/messages.po?hourglass"),
  show: () => import("../../../../languages/en/messages.po?show"),
  crowd: () => import("../../../../languages/en/messages.po?crowd"),
  review: () => import("../../../../languages/en/messages.po?review"),
} satisfies Record<string, () => Promise<{ messages: Messages }>>;

export type Part = keyof typeof PARTS;

export function loadSiteMessages(): void {
  i18n.load("en", messages);
}

/** With no parts named, it loads them all. */
export async function loadMessages(parts: readonly Part[] = Object.keys(PARTS) as Part[]): Promise<void> {
  for (const part of await Promise.all(parts.map((name) => PARTS[name]()))) i18n.load("en", part.messages);
}
