// Finished games, for their reviews.
import { publicRecord, withRecordNames } from "@going-once/rules";
import { Hono } from "hono";
import { parseJson } from "../platform/json.ts";
import { refuse } from "../platform/messages.ts";
import type { Services } from "../rooms/services.ts";
import { Analyses } from "../workers/analyses.ts";
import { type Env, refused, reply } from "./replies.ts";

const ID = "/:id{[\\w-]{1,64}}";

export function gameRoutes({ store, workers, wordLists }: Services): Hono<Env> {
  const analyses = new Analyses(workers, wordLists);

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
      return reply(c, await analyses.of(id, record));
    })
    .all("*", (c) => refused(c, refuse("no-such-game")));
}
