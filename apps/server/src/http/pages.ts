// The built client: one page for every route, and its files.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseRoomCode } from "@going-once/protocol";
import { serveStatic } from "@hono/node-server/serve-static";
import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { hashOf } from "../platform/secrets.ts";
import { StartError } from "../platform/start-error.ts";
import { pageMeantBy } from "./mangled-links.ts";
import { type Preview, type Previews, SITE_PREVIEW } from "./previews/previews.ts";
import { previewTags, type Translations, translationsSchema } from "./previews/tags.ts";
import type { RateLimit } from "./rate-limit.ts";
import type { Env } from "./replies.ts";
import { basePath, type Site, siteUrlOf } from "./site.ts";

export interface WebClient {
  readonly folder: string;
  readonly page: string;
  /** The page names every script by its content, so this changes whenever any of them does. */
  readonly build: string;
  readonly translations: Translations;
}

export function readWebClient(folder: string): WebClient {
  try {
    const page = readFileSync(join(folder, "index.html"), "utf8");
    const file = join(folder, "messages.json");
    const translations = existsSync(file)
      ? translationsSchema.parse(JSON.parse(readFileSync(file, "utf8")))
      : {};
    return { folder, page, build: hashOf(page).slice(0, 12), translations };
  } catch {
    throw new StartError(`The client is missing from ${folder}. Run "npm run build".`);
  }
}

const PAGES = ["/", "/index.html", "/record", "/r/:code/tv", "/r/:code/tv/"];
/** A slow database must not hold up the page, which can wait for it and say so. */
const PREVIEW_WAIT_MS = 1000;
/** The client reads a room's link in either case, with or without a last slash. */
const PLAIN_ROOM = /^\/r\/[A-Za-z\d]{6}(\/tv)?\/?$/;

export function pageRoutes(
  client: WebClient,
  site: Site,
  previews: Previews,
  wrongCodes: RateLimit,
): Hono<Env> {
  const { folder, page, build, translations } = client;
  const base = basePath(site);
  const tags = html`<base href="${base}" /><meta name="build" content="${build}" />`;
  const located = page.replace("<head>", () => `<head>${tags}`);

  function pageFor(c: Context<Env>, preview = SITE_PREVIEW): string {
    const url = siteUrlOf(site, c.env.incoming)?.href ?? base;
    const path = c.req.path.slice(1) + new URL(c.req.url).search;
    return located.replace("</head>", (end) => previewTags(preview, translations, url, path) + end);
  }

  /** It tells a right code from a wrong one, so it draws on the same allowance as the API. */
  async function roomPreview(c: Context<Env>): Promise<Preview | undefined> {
    const code = parseRoomCode(c.req.param("code") ?? "");
    if (!code || wrongCodes.isSpent(c)) return undefined;
    const preview = await previews.room(code);
    // Guesses that are sent together all pass the first check, so it is made again.
    if (wrongCodes.isSpent(c)) return undefined;
    if (!preview) wrongCodes.take(c);
    return preview;
  }

  async function serve(c: Context<Env>, finding?: Promise<Preview | undefined>): Promise<Response> {
    const preview =
      finding &&
      (await Promise.race([
        finding.catch(() => undefined),
        sleep(PREVIEW_WAIT_MS, undefined, { ref: false }),
      ]));
    return c.html(pageFor(c, preview), 200, { "cache-control": "no-cache" });
  }

  /** A person gets the page, which says that nothing is here. A program gets JSON. */
  function notFound(c: Context<Env>): Response | Promise<Response> {
    const isPerson = c.req.header("accept")?.includes("text/html");
    return isPerson ? c.html(pageFor(c), 404) : c.notFound();
  }

  const files = serveStatic<Env>({
    root: folder,
    precompressed: true,
  });

  return new Hono<Env>()
    .get("/api/*", (c) => c.notFound())
    .get("*", async (c, next) => {
      const { path, url } = c.req;
      const meant = PLAIN_ROOM.test(path) ? null : pageMeantBy(path, base);
      return meant === null || `/${meant}` === path ? next() : c.redirect(base + meant + new URL(url).search);
    })
    .on("GET", PAGES, (c) => serve(c))
    .on("GET", ["/r/:code", "/r/:code/"], (c) => serve(c, roomPreview(c)))
    .get("/g/:id", (c) => serve(c, previews.review(c.req.param("id"))))
    .get("/d/:id", (c) => serve(c, previews.challenge(c.req.param("id"), c.req.query("seat"))))
    .get("*", async (c) => {
      // No file is large enough to fetch in parts, and the library throws on a range past the end.
      c.req.raw.headers.delete("range");
      const response = await files(c, async () => {});
      if (!response) return notFound(c);
      response.headers.set("vary", "Accept-Encoding");
      // An asset's name changes with its content.
      const isAsset = c.req.path.startsWith("/assets/");
      response.headers.set(
        "cache-control",
        isAsset ? "public, max-age=31536000, immutable" : "public, max-age=3600",
      );
      return response;
    });
}
