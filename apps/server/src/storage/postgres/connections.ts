// Runs single statements, so a process that freezes never leaves a transaction open with its locks.
import pg from "pg";
import * as z from "zod/mini";
import { SECOND } from "../../platform/clock.ts";
import { messageOf, placeOf } from "../../platform/start-error.ts";
import { migrate } from "./schema.ts";
import { connectionStringsOf } from "./ssl-mode.ts";
import { isPassing, lacksTls, startFailure } from "./start-failure.ts";
import { CHECK } from "./statements.ts";
import { timedQuery } from "./timed-query.ts";

/** A statement was sent, and its answer never came. It may have run, or may yet. */
export class UnknownOutcome extends Error {}

/** A lost connection, a shutdown or a crash can each come after the commit. Other errors roll it back. */
const AFTER_COMMIT = /^(08|57P|58|XX)/;
const ANSWER_TIMEOUT = 10 * SECOND;

function ignore(): void {}

/** Connects in the first of these ways that the server takes. */
async function connect([connectionString, ...others]: readonly string[]): Promise<
  [pg.Client, pg.ClientConfig]
> {
  const settings = {
    connectionString,
    fallback_application_name: "going-once",
    connectionTimeoutMillis: 5 * SECOND,
    keepAlive: true,
  };
  const client = new pg.Client(settings).on("error", ignore);
  try {
    await client.connect();
    return [client, settings];
  } catch (error) {
    await client.end();
    if (others.length === 0 || isPassing(error)) throw error;
    return connect(others).catch((second: unknown) => {
      throw lacksTls(error) ? second : error;
    });
  }
}

/** A pooler makes up the process id that it gives a client. */
async function isBehindPooler(client: pg.Client): Promise<boolean> {
  const asked = { text: "SELECT pg_backend_pid() AS id", query_timeout: ANSWER_TIMEOUT };
  const { id } = z.object({ id: z.int() }).parse((await client.query(asked)).rows[0]);
  return id !== Reflect.get(client, "processID");
}

export class PostgresPool {
  private readonly pool: pg.Pool;
  private readonly names = new Map<string, string>();

  static async open(url: string): Promise<PostgresPool> {
    const place = placeOf(url);
    let opened: PostgresPool | undefined;
    try {
      const [client, settings] = await connect(connectionStringsOf(url));
      try {
        opened = new PostgresPool(settings, await isBehindPooler(client));
        await migrate(client, place);
      } finally {
        await client.end();
      }
      // A write, made just as a move's will be.
      const pooled = await opened.pool.connect();
      await timedQuery(pooled, opened.statement(CHECK, [])).finally(() => pooled.release());
      return opened;
    } catch (error) {
      await opened?.close();
      throw startFailure(error, place);
    }
  }

  private constructor(
    settings: pg.PoolConfig,
    private readonly isBehindPooler: boolean,
  ) {
    this.pool = new pg.Pool({ ...settings, max: 10, query_timeout: ANSWER_TIMEOUT });
    // A broken connection leaves the pool, and whoever was using it hears from their own statement.
    this.pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  }

  /** The driver's errors are not passed on: they quote rows, and rows hold secrets. */
  async query(text: string, values: readonly unknown[]): Promise<unknown[]> {
    const client = await this.pool.connect().catch((error: unknown) => {
      throw new Error(`PostgreSQL cannot be reached (${messageOf(error)}).`);
    });
    try {
      const rows = await timedQuery(client, this.statement(text, values));
      client.release();
      return rows;
    } catch (error) {
      // After a failover, this connection may be to a server that can only read.
      client.release(true);
      if (error instanceof pg.DatabaseError && !AFTER_COMMIT.test(error.code ?? ""))
        throw new Error(`PostgreSQL refused a statement (${error.code}: ${error.message}).`);
      throw new UnknownOutcome(`PostgreSQL did not answer (${messageOf(error)}).`);
    }
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  /** A named statement is planned once, but a pooler may run the next on a connection that has not seen it. */
  private statement(text: string, values: readonly unknown[]): pg.QueryConfig {
    if (this.isBehindPooler) return { text, values: [...values] };
    const name = this.names.get(text) ?? `going-once-${this.names.size}`;
    this.names.set(text, name);
    return { name, text, values: [...values] };
  }
}
