import type Database from "libsql";
import type * as z from "zod/mini";
import { inTransaction, isSqliteError } from "./schema.ts";

export type Value = string | number | null;

/** Text is read as bytes. On one damaged byte that is not UTF-8, the driver would abort the process. */
export function asBytes(column: string): string {
  return `CAST(${column} AS BLOB)`;
}

/** An open database, which prepares each statement once. */
export class SqliteConnection {
  /** Set by any write that fails, other than for a lock. */
  hasFailed = false;
  private readonly statements = new Map<string, Database.Statement<[Value[]]>>();

  constructor(readonly db: Database.Database) {
    // The driver's own wait would hold up every room. See wait-for-locks.ts.
    db.exec("PRAGMA busy_timeout = 0");
  }

  /** Returns how many rows changed. Outside a transaction, it is one by itself. */
  run(sql: string, values: Value[] = []): number {
    return this.writing(() => {
      const statement = this.statement(sql);
      try {
        return statement.run(values).changes;
      } catch (error) {
        if (isSqliteError(error, "SQLITE_BUSY")) this.abandon(statement, values);
        throw error;
      }
    });
  }

  rows<Row>(schema: z.ZodMiniType<Row>, sql: string, values: Value[] = []): Row[] {
    return this.statement(sql)
      .all(values)
      .map((row) => schema.parse(row));
  }

  transaction<Result>(act: () => Result): Result {
    return this.writing(() => inTransaction(this.db, act));
  }

  /**
   * A statement that meets a lock is left running, and while it is, later writes succeed but are never
   * committed. The driver cannot reset one, so it is made to fail for good.
   */
  private abandon(statement: Database.Statement<[Value[]]>, values: Value[]): void {
    this.db.exec("PRAGMA query_only = ON");
    try {
      statement.run(values);
    } catch {
      // It was refused as a write, which ends it.
    }
    this.db.exec("PRAGMA query_only = OFF");
  }

  private writing<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      // The driver does not reset a statement that has failed.
      this.statements.clear();
      this.hasFailed ||= !isSqliteError(error, "SQLITE_BUSY");
      throw error;
    }
  }

  private statement(sql: string): Database.Statement<[Value[]]> {
    const known = this.statements.get(sql);
    if (known) return known;
    const statement = this.db.prepare<[Value[]]>(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
