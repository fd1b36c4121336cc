// Finished games, for their reviews.
import { publicRecord, type Result, withRecordNames } from "@going-once/rules";
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { parseJson } from "../platform/json.ts";
import { refuse } from "../platform/messages.ts";
import type { Services } from "../rooms/services.ts";
import { type Env, refused, reply } from "./replies.ts";

const listSchema = z.object({
  wordList: z.nullable(z.object({ id: z.string(), mode: z.enum(["add", "replace"]) })),
});

const ID = "/:id{[\\w-]{1,64}}";

export function gameRoutes({ store, workers, dictionaries }: Services): Hono<Env> {
  // Everyone at a table opens the review at once, and a search is run only for the first of them.
  const analyses = new LRUCache<string, Result<unknown>, string>({
    max: 500,
    ignoreFetchAbort: true,
    fetchMethod: async (_id, _stale, { context: record }) => {
      const header = listSchema.safeParse(parseJson(record));
      const own = header.success ? await dictionaries.of(header.data.wordList) : undefined;
      if (own === undefined) return refuse("game-damaged");
      const analysis = await workers.run("analyse", { record, own });
      return analysis.ok ? analysis : { ...analysis, code: "game-damaged" };
    },
  });

  return new Hono<Env>()
    .get(ID, async (c) => {
      const id = c.req.param("id");
      const [record, people] = await Promise.all([store.readGame(id), store.readGamePeople(id)]);
      if (record === null) return refused(c, refuse("no-such-game"));
      const shown = publicRecord(withRecordNames(parseJson(record), parseJson(people ?? "{}")));
      return shown ? c.json(shown) : refused(c, refuse("game-damaged"));
    })
    .get(`${ID}/analysis`, async (c) => {
      const id = c.req.param("id");
      const record = await store.readGame(id);
      if (record === null) return refused(c, refuse("no-such-game"));
      return reply(c, await analyses.forceFetch(id, { context: record }));
    })
    .all("*", (c) => refused(c, refuse("no-such-game")));
}
