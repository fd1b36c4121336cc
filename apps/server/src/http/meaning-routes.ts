import { ENGLISH, foldWord } from "@going-once/languages";
import { LONGEST_LISTED, meaningOf } from "@going-once/words";
import { Hono } from "hono";
import { refuse } from "../platform/messages.ts";
import { perMinute, TokenBuckets } from "../platform/token-bucket.ts";
import type { Services } from "../rooms/services.ts";
import { type Env, refused } from "./replies.ts";
import { addressOf, type Site } from "./site.ts";

export function meaningRoutes({ clock, limits }: Services, site: Site): Hono<Env> {
  const lookUps = new TokenBuckets<string>(clock, perMinute(limits.meaningsPerMinute));
  return new Hono<Env>().get("/:word", async (c) => {
    if (!lookUps.take(addressOf(site, c.env.incoming))) return refused(c, refuse("too-fast"));
    const word = foldWord(c.req.param("word").trim(), ENGLISH);
    if (word.length > LONGEST_LISTED)
      return refused(c, refuse("too-large.word", { letters: LONGEST_LISTED }));
    return c.json({ word, meaning: await meaningOf(word, ENGLISH) });
  });
}
