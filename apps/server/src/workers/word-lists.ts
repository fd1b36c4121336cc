// The stored word lists that are in memory. Each is built once, for all the rooms, bots and reviews that use it.
import type { Limits } from "@going-once/protocol";
import { sum } from "@going-once/rules";
import {
  type ListMode,
  type PackedDictionary,
  type PackedLevels,
  type PackedList,
  packedBytes,
} from "@going-once/words";
import { LRUCache } from "lru-cache";
import { MINUTE } from "../platform/clock.ts";
import type { Store } from "../storage/store.ts";
import type { Lane, WorkerPool } from "./pool.ts";
import { TASKS } from "./tasks.ts";

/** A list this short, of about 1,000 words, is built in a few milliseconds, so it waits for no thread. */
const SHORT_LIST_CHARACTERS = 8192;
/** What is kept of lists that nobody holds. */
const IDLE_LISTS = { max: 500, maxSize: 32 * 2 ** 20, ttl: 10 * MINUTE, ttlAutopurge: true };

/**
 * Builds that are under way. Those in one lane share a build, and other lanes do not, or a room could wait for
 * what a review had put at the back of its queue.
 */
class Builds<Built> {
  private readonly underWay = new Map<string, Promise<Built>>();

  once(lane: Lane, name: string, build: () => Promise<Built>): Promise<Built> {
    const key = `${lane} ${name}`;
    const building = this.underWay.get(key) ?? build().finally(() => this.underWay.delete(key));
    this.underWay.set(key, building);
    return building;
  }
}

export class LoadedList {
  holders = 0;
  bytes: number;
  private readonly levels = new Map<string, PackedLevels>();
  private readonly builds = new Builds<PackedLevels>();

  constructor(
    readonly id: string,
    readonly packed: PackedList,
    readonly isShort: boolean,
    private readonly workers: WorkerPool,
  ) {
    this.bytes = packedBytes([packed]);
  }

  /** With its share of each vocabulary, which is built when a bot or a review first needs it. */
  async withLevels(language: string, mode: ListMode, lane: Lane): Promise<PackedDictionary> {
    const key = `${language} ${mode}`;
    const own = { list: this.packed, mode };
    const build = async (): Promise<PackedLevels> => {
      const input = { language, own };
      const built = this.isShort
        ? TASKS.packLevels(input)
        : await this.workers.run(lane, "packLevels", input);
      const levels = this.levels.get(key) ?? built;
      this.levels.set(key, levels);
      this.bytes = packedBytes([this.packed, ...this.levels.values()]);
      return levels;
    };
    return { ...own, levels: this.levels.get(key) ?? (await this.builds.once(lane, key, build)) };
  }
}

export class WordLists {
  private readonly held = new Map<string, LoadedList>();
  private readonly idle = new LRUCache<string, LoadedList>({
    ...IDLE_LISTS,
    sizeCalculation: ({ bytes }) => Math.max(1, bytes),
  });
  private readonly builds = new Builds<LoadedList | null>();

  constructor(
    private readonly store: Pick<Store, "readWordList">,
    private readonly workers: WorkerPool,
    private readonly limits: Pick<Limits, "loadedListsBytes">,
  ) {}

  /** Keeps a list in memory until `release`. Null if the database no longer has it. */
  async hold(id: string, lane: Lane): Promise<LoadedList | null> {
    const found = this.find(id) ?? (await this.builds.once(lane, id, () => this.build(id, lane)));
    if (!found) return null;
    // Another lane may have got there first.
    const list = this.find(id) ?? found;
    list.holders++;
    this.held.set(id, list);
    this.idle.delete(id);
    return list;
  }

  release(list: LoadedList): void {
    if (--list.holders > 0) return;
    this.held.delete(list.id);
    this.idle.set(list.id, list);
  }

  /** Whether a list that one holder has just brought in takes memory past its limit. A short one never does. */
  isTooMuch({ isShort, holders }: LoadedList): boolean {
    if (isShort || holders > 1) return false;
    return sum([...this.held.values()].map(({ bytes }) => bytes)) > this.limits.loadedListsBytes;
  }

  private find(id: string): LoadedList | undefined {
    return this.held.get(id) ?? this.idle.get(id);
  }

  private async build(id: string, lane: Lane): Promise<LoadedList | null> {
    const text = await this.store.readWordList(id);
    if (text === null) return null;
    const isShort = text.length <= SHORT_LIST_CHARACTERS;
    const packed = isShort ? TASKS.packList(text) : await this.workers.run(lane, "packList", text);
    return new LoadedList(id, packed, isShort, this.workers);
  }
}
