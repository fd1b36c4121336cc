import { ENGLISH, foldWord } from "@going-once/languages";
import { LONGEST_LISTED, meaningOf } from "@going-once/words";
import { Hono } from "hono";
import { refuse } from "../platform/messages.ts";
import type { Services } from "../rooms/services.ts";
import { RateLimit } from "./rate-limit.ts";
import { type Env, refused } from "./replies.ts";
import type { Site } from "./site.ts";

export function meaningRoutes({ clock, limits }: Services, site: Site): Hono<Env> {
  const lookUps = new RateLimit(clock, site, limits.meaningsPerMinute);
  return new Hono<Env>().get("/:word", async (c) => {
    if (!lookUps.take(c)) return refused(c, refuse("too-fast"));
    const word = foldWord(c.req.param("word").trim(), ENGLISH);
    if (word.length > LONGEST_LISTED)
      return refused(c, refuse("too-large.word", { letters: LONGEST_LISTED }));
    return c.json({ word, meaning: await meaningOf(word, ENGLISH) });
  });
}
