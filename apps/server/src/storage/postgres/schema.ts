import type { Client } from "pg";
import * as z from "zod/mini";
import { StartError } from "../../platform/start-error.ts";

/**
 * Entry n takes a database from format n to format n + 1. A released entry is never edited, and a new
 * one only adds, since the release before it is still running during an upgrade.
 */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE rooms (
     code text PRIMARY KEY, epoch integer NOT NULL, colyseus_id text, word_list text, used_at bigint NOT NULL
   ) WITH (fillfactor = 70);
   CREATE TABLE log (
     room text NOT NULL, place integer NOT NULL, at bigint NOT NULL, body text NOT NULL,
     PRIMARY KEY (room, place)
   );
   CREATE TABLE snapshots (room text PRIMARY KEY, length integer NOT NULL, body text NOT NULL);
   CREATE TABLE games (id text PRIMARY KEY, ended_at bigint NOT NULL, word_list text, record text NOT NULL);
   CREATE INDEX games_by_age ON games (ended_at);
   CREATE INDEX games_by_word_list ON games (word_list) WHERE word_list IS NOT NULL;
   CREATE TABLE word_lists (
     id text PRIMARY KEY, saved_at bigint NOT NULL, bytes integer NOT NULL, words text NOT NULL
   );
   CREATE TABLE word_list_total (bytes bigint NOT NULL);
   INSERT INTO word_list_total VALUES (0);`,
  // A format 1 process would call a newer room damaged. It claims without raising claimed_epoch, so the check
  // refuses it, and its client keeps trying until the room is loaded or that process has gone.
  `CREATE TABLE game_people (id text PRIMARY KEY REFERENCES games ON DELETE CASCADE, people text NOT NULL);
   ALTER TABLE rooms ADD COLUMN claimed_epoch integer CHECK (claimed_epoch = epoch);`,
  `CREATE TABLE crowd (
     room text NOT NULL REFERENCES rooms ON DELETE CASCADE, person integer NOT NULL, body text NOT NULL,
     PRIMARY KEY (room, person)
   ) WITH (fillfactor = 70);`,
];

/** Who is running now. It holds nothing that lasts, so it belongs to no format. */
const PROCESSES = `(
  id text PRIMARY KEY, name text NOT NULL, redis text NOT NULL, since timestamptz NOT NULL, seen_at timestamptz NOT NULL
)`;

/** Sends statements as one message, which the database runs as one transaction with no wait for us. */
async function inTurn(client: Client, statements: string): Promise<void> {
  await client.query(`SELECT pg_advisory_xact_lock(hashtext('going-once migration')); ${statements}`);
}

async function one<Row>(client: Client, schema: z.ZodMiniType<Row>, sql: string): Promise<Row> {
  return schema.parse((await client.query(sql)).rows[0]);
}

/** It looks first, since even IF NOT EXISTS needs the right to create. */
async function makeTable(client: Client, name: string, shape: string): Promise<void> {
  const look = `SELECT to_regclass('${name}') IS NOT NULL AS found`;
  if (!(await one(client, z.object({ found: z.boolean() }), look)).found)
    await inTurn(client, `CREATE TABLE IF NOT EXISTS ${name} ${shape}`);
}

/** Brings the database up to the latest format. Any number of processes may do so at once. */
export async function migrate(client: Client, place: string, migrations = MIGRATIONS): Promise<void> {
  const encoding = await one(client, z.object({ server_encoding: z.string() }), "SHOW server_encoding");
  if (!["UTF8", "SQL_ASCII"].includes(encoding.server_encoding))
    throw new StartError(
      `The database at ${place} is in ${encoding.server_encoding}, which cannot hold every name. Create it as UTF8.`,
    );
  await makeTable(client, "going_once_format", "AS SELECT 0 AS format");
  for (;;) {
    const { format } = await one(client, z.object({ format: z.int() }), "TABLE going_once_format");
    if (format === migrations.length) return makeTable(client, "going_once_processes", PROCESSES);
    if (format > migrations.length)
      throw new StartError(
        `The database at ${place} was written by a newer Going Once (format ${format}; this one reads up to ${migrations.length}). It is untouched.`,
      );
    await inTurn(
      client,
      `DO $migration$ BEGIN
         UPDATE going_once_format SET format = ${format + 1} WHERE format = ${format};
         IF FOUND THEN ${migrations[format]} END IF;
       END $migration$`,
    );
  }
}
