// What is the same in every SQL database: how it is read.
import * as z from "zod/mini";
import type { CrowdRow, Ownership, Snapshot } from "./store.ts";

export const EXPIRY_BATCH = 50;

const bytes = z.pipe(
  z.instanceof(ArrayBuffer),
  z.transform((buffer) => Buffer.from(buffer).toString()),
);
export const text = z.union([z.string(), bytes]);
export const textSchema = z.object({ text });
export const countSchema = z.object({ count: z.number() });
const ownershipSchema = z.object({ epoch: z.int(), colyseusId: z.nullable(text) });
const snapshotSchema = z.object({ length: z.int(), body: text });
const crowdRowSchema = z.object({ person: z.number(), body: text });
export const entrySchema = z.object({ place: z.number(), body: text });

export abstract class SqlStore {
  /** Selects the Colyseus room that runs a room. */
  protected abstract readonly ownerColumn: string;

  protected abstract rows<Row>(
    schema: z.ZodMiniType<Row>,
    sql: string,
    ...values: (string | number)[]
  ): Row[] | Promise<Row[]>;

  async findRoom(code: string): Promise<Ownership | null> {
    const sql = `SELECT epoch, ${this.ownerColumn} AS "colyseusId" FROM rooms WHERE code = $1`;
    return (await this.rows(ownershipSchema, sql, code))[0] ?? null;
  }

  async readSnapshot(code: string): Promise<Snapshot | null> {
    const sql = `SELECT length, ${this.textOf("body")} AS body FROM snapshots WHERE room = $1`;
    return (await this.rows(snapshotSchema, sql, code))[0] ?? null;
  }

  async readCrowd(code: string): Promise<CrowdRow[]> {
    const sql = `SELECT person, ${this.textOf("body")} AS body FROM crowd WHERE room = $1 ORDER BY person`;
    return this.rows(crowdRowSchema, sql, code);
  }

  readGame(id: string): Promise<string | null> {
    return this.readText("games", "record", id);
  }

  readGamePeople(id: string): Promise<string | null> {
    return this.readText("game_people", "people", id);
  }

  readWordList(id: string): Promise<string | null> {
    return this.readText("word_lists", "words", id);
  }

  /** How a column of text is selected. */
  protected textOf(column: string): string {
    return column;
  }

  private async readText(table: string, column: string, id: string): Promise<string | null> {
    const sql = `SELECT ${this.textOf(column)} AS text FROM ${table} WHERE id = $1`;
    return (await this.rows(textSchema, sql, id))[0]?.text ?? null;
  }
}
