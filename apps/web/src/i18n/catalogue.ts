// A page fetches its own language's messages only: the site's first, and the others with the screens that show them.
import type { Messages } from "@lingui/core";
import { i18n } from "#i18n";

/** vite-lingui.ts says what each holds. */
export type Part =
  | "later"
  | "match"
  | "letter-auction"
  | "hourglass"
  | "show"
  | "review"
  | "deal"
  | "report"
  | "record"
  | "demo"
  | "crowd"
  | "remarks"
  | "letter-rules"
  | "letter-desk";

interface SitePart {
  readonly messages: Messages;
  readonly parts: Readonly<Record<Part, () => Promise<{ messages: Messages }>>>;
}

const SITE_PARTS = import.meta.glob<SitePart>("../../../../languages/*/messages.po", { query: "?site" });

/** What has been asked for so far, which a change of language must fetch again. */
const wanted = new Set<Part>();
/** The language that is on the page, or on its way. */
let language = i18n.locale;

async function load(locale: string, names?: Iterable<Part>): Promise<void> {
  const site = await SITE_PARTS[`../../../../languages/${locale}/messages.po`]?.();
  if (!site) throw new Error(`languages/${locale}/messages.po is missing.`);
  const loaders = names ? [...names].map((name) => site.parts[name]) : Object.values(site.parts);
  for (const { messages } of [site, ...(await Promise.all(loaders.map((part) => part())))])
    i18n.load(locale, messages);
}

/** Words everything that is drawn from now on in this language. */
export async function activate(locale: string): Promise<void> {
  language = locale;
  await load(locale, wanted);
  if (locale === language) i18n.activate(locale);
}

/** With no parts named, it loads them all. */
export async function loadMessages(parts?: readonly Part[]): Promise<void> {
  for (const part of parts ?? []) wanted.add(part);
  await load(language, parts);
}
