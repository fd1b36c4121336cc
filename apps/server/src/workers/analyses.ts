import { ENGLISH, LANGUAGES } from "@going-once/languages";
import type { Result } from "@going-once/rules";
import type { PackedDictionary } from "@going-once/words";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { parseJson } from "../platform/json.ts";
import { refuse } from "../platform/messages.ts";
import type { WorkerPool } from "./pool.ts";
import type { WordLists } from "./word-lists.ts";

const headerSchema = z.object({
  wordList: z.nullable(z.object({ id: z.string(), mode: z.enum(["add", "replace"]) })),
  ruleSet: z.optional(z.object({ language: z.optional(z.enum(LANGUAGES.map(({ id }) => id))) })),
});

/** The searches behind reviews. Everyone at a table opens theirs at once, and it is run only for the first. */
export class Analyses {
  private readonly done = new LRUCache<string, Result<unknown>, string>({
    max: 500,
    ignoreFetchAbort: true,
    fetchMethod: (_id, _stale, { context: record }) => this.analyse(record),
  });

  constructor(
    private readonly workers: WorkerPool,
    private readonly lists: WordLists,
  ) {}

  of(id: string, record: string): Promise<Result<unknown>> {
    return this.done.forceFetch(id, { context: record });
  }

  private async analyse(record: string): Promise<Result<unknown>> {
    const header = headerSchema.safeParse(parseJson(record));
    if (!header.success) return refuse("game-damaged");
    const { wordList, ruleSet } = header.data;
    if (!wordList) return this.search(record, null);
    const list = await this.lists.hold(wordList.id, "reviews");
    if (!list) return refuse("game-damaged");
    try {
      const own = await list.withLevels(ruleSet?.language ?? ENGLISH.id, wordList.mode, "reviews");
      return await this.search(record, own);
    } finally {
      this.lists.release(list);
    }
  }

  private async search(record: string, own: PackedDictionary | null): Promise<Result<unknown>> {
    const analysis = await this.workers.run("reviews", "analyse", { record, own });
    return analysis.ok ? analysis : { ...analysis, code: "game-damaged" };
  }
}
