import { type Message, valuesOf } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import { html } from "hono/html";
import * as z from "zod/mini";
import type { Preview } from "./previews.ts";

/** By language, then by key. The client's build writes them to messages.json. */
export const translationsSchema = z.record(z.string(), z.record(z.string(), z.string()));
export type Translations = z.infer<typeof translationsSchema>;

/** Open Graph's tags, and Twitter's. `site` ends in a slash, and `path` is relative to it. */
export function previewTags(
  preview: Preview,
  translations: Translations,
  site: string,
  path: string,
): string {
  const word = ({ key, source, params }: Message): string =>
    english({ key, source: translations[preview.language]?.[key] ?? source, params: valuesOf(params, word) });
  const shared = {
    title: word(preview.title),
    description: word(preview.text),
    image: site + preview.picture,
    "image:alt": word(preview.pictureText),
  };
  const openGraph = {
    type: "website",
    site_name: "Going Once",
    url: site + path,
    ...shared,
    "image:width": "1200",
    "image:height": "630",
  };
  return [
    ...Object.entries(openGraph).map(
      ([name, text]) => html`<meta property="og:${name}" content="${text}" />`,
    ),
    ...Object.entries({ card: "summary_large_image", ...shared }).map(
      ([name, text]) => html`<meta name="twitter:${name}" content="${text}" />`,
    ),
  ].join("");
}
