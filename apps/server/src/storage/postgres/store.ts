import type { ServerTime } from "@going-once/rules/room";
import * as z from "zod/mini";
import { GroupCommit } from "../group-commit.ts";
import { countSchema, EXPIRY_BATCH, entrySchema, SqlStore, textSchema } from "../sql-store.ts";
import type { Commit, CrowdCommit, Expiry, LogEntry, ServerProcess, Store } from "../store.ts";
import { PostgresPool, UnknownOutcome } from "./connections.ts";
import {
  CHECK,
  CLAIM_ROOM,
  COMMIT,
  COMMIT_CROWD,
  CREATE_ROOM,
  DELETE_ROOM,
  EXPIRE,
  FIND_MOVED,
  NOTE_PROCESS,
  SAVE_WORD_LIST,
} from "./statements.ts";

const ownerSchema = z.object({ code: z.string(), epoch: z.int() });
const processSchema = z.object({ id: z.string(), name: z.string(), redis: z.enum(["none", "up", "down"]) });

export async function openPostgresStore(url: string): Promise<Store> {
  return new PostgresStore(await PostgresPool.open(url));
}

class PostgresStore extends SqlStore implements Store {
  /** A room that a format 1 process runs counts as free, and is taken over: our page cannot read its views. */
  protected readonly ownerColumn = "CASE WHEN claimed_epoch IS NOT NULL THEN colyseus_id END";
  private readonly commits = new GroupCommit((batch) => this.writeAll(batch));

  constructor(private readonly connections: PostgresPool) {
    super();
  }

  async createRoom(code: string, at: ServerTime, entries: readonly string[]): Promise<boolean> {
    return (await this.confirmed(textSchema, CREATE_ROOM, code, at, entries)).length > 0;
  }

  async claimRoom(code: string, epoch: number, colyseusId: string): Promise<boolean> {
    return (await this.confirmed(textSchema, CLAIM_ROOM, colyseusId, code, epoch)).length > 0;
  }

  async findMoved(held: ReadonlyMap<string, string>): Promise<string[]> {
    const moved = await this.rows(textSchema, FIND_MOVED, [...held.keys()], [...held.values()]);
    return moved.map(({ text }) => text);
  }

  noteProcess({ id, name, redis }: ServerProcess, goneAfter: number): Promise<ServerProcess[]> {
    return this.rows(processSchema, NOTE_PROCESS, id, name, redis, goneAfter);
  }

  async forgetProcess(id: string): Promise<void> {
    await this.connections.query("DELETE FROM going_once_processes WHERE id = $1", [id]);
  }

  readLog(code: string, skip: number): Promise<LogEntry[]> {
    const sql = "SELECT place, body FROM log WHERE room = $1 AND place >= $2 ORDER BY place";
    return this.rows(entrySchema, sql, code, skip);
  }

  commit(commit: Commit): Promise<boolean> {
    return this.commits.add(commit);
  }

  async commitCrowd({ code, epoch, rows, removed }: CrowdCommit): Promise<boolean> {
    return (
      (await this.confirmed(textSchema, COMMIT_CROWD, code, epoch, JSON.stringify(rows), removed)).length > 0
    );
  }

  /** With no answer this rejects, though it may have been done. The teacher can then ask again. */
  async deleteRoom(code: string, games: readonly string[]): Promise<void> {
    await this.connections.query(DELETE_ROOM, [code, games]);
  }

  /** False would say that the server is full, so with no answer this rejects. An unused list expires. */
  async saveWordList(id: string, words: string, at: ServerTime, mostBytes: number): Promise<boolean> {
    return (await this.rows(textSchema, SAVE_WORD_LIST, id, words, at, words.length, mostBytes)).length > 0;
  }

  async expire({ rooms, games, unusedLists }: Expiry): Promise<number> {
    return (
      (await this.confirmed(countSchema, EXPIRE, rooms, games, unusedLists, EXPIRY_BATCH))[0]?.count ?? 0
    );
  }

  async check(): Promise<void> {
    await this.connections.query(CHECK, []);
  }

  async close(): Promise<void> {
    await this.commits.flush();
    await this.connections.close();
  }

  protected async rows<Row>(schema: z.ZodMiniType<Row>, sql: string, ...values: unknown[]): Promise<Row[]> {
    return (await this.connections.query(sql, values)).map((row) => schema.parse(row));
  }

  private async writeAll(batch: readonly Commit[]): Promise<boolean[]> {
    const asked = batch.map((commit) => ({ ...commit, setsWordList: commit.wordList !== undefined }));
    const codes = batch.map(({ code }) => code);
    const held = await this.confirmed(ownerSchema, COMMIT, JSON.stringify(asked), codes);
    const epochs = new Map(held.map(({ code, epoch }) => [code, epoch]));
    return batch.map(({ code, epoch }) => epochs.get(code) === epoch);
  }

  /**
   * The rows of a write, and none if its outcome is unknown, since to reject is to say that nothing was
   * written. A room is then dropped, and its next owner reads what is there.
   */
  private async confirmed<Row>(
    schema: z.ZodMiniType<Row>,
    sql: string,
    ...values: unknown[]
  ): Promise<Row[]> {
    try {
      return await this.rows(schema, sql, ...values);
    } catch (error) {
      if (error instanceof UnknownOutcome) return [];
      throw error;
    }
  }
}
