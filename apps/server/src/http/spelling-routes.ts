import { foldWord, languageOf } from "@going-once/languages";
import { spellingsQuerySchema } from "@going-once/protocol";
import { spellingOf } from "@going-once/words";
import { Hono } from "hono";
import { refuse } from "../platform/messages.ts";
import type { Services } from "../rooms/services.ts";
import { RateLimit } from "./rate-limit.ts";
import { type Env, parse, refused } from "./replies.ts";
import type { Site } from "./site.ts";

export function spellingRoutes({ clock, limits }: Services, site: Site): Hono<Env> {
  const lookUps = new RateLimit(clock, site, limits.meaningsPerMinute);
  return new Hono<Env>().get("/", async (c) => {
    if (!lookUps.take(c)) return refused(c, refuse("too-fast"));
    const query = parse(spellingsQuerySchema, c.req.query());
    if (!query.ok) return refused(c, query);
    const language = languageOf(query.value.language);
    const words = query.value.words.split(",").map((word) => foldWord(word.trim(), language));
    return c.json({ spellings: await Promise.all(words.map((word) => spellingOf(word, language))) });
  });
}
