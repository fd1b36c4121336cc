// Why PostgreSQL cannot be opened, and whether trying again may help.
import pg from "pg";
import { isCertificateError, messageOf, NotNowError, StartError } from "../../platform/start-error.ts";

/** The database is starting, stopping, stuck or full of connections. */
const PASSING = /^(08|57|53)/;
/** PgBouncer has one code for all that it refuses. */
const POOLER_REFUSAL = /authentication failed|no such (database|user)|SSL required|unsupported|not allowed/;
const ADVICE = new Map([
  ["25006", "It is read-only, as a replica is. Give the address of the primary."],
  ["42501", "The role must be able to create tables in its schema, and to read and write them."],
  ["3F000", "The role must be able to create tables in a schema on its search_path."],
]);

export function lacksTls(error: unknown): boolean {
  return messageOf(error).includes("does not support SSL");
}

export function isPassing(error: unknown): boolean {
  if (error instanceof pg.DatabaseError)
    return PASSING.test(error.code ?? "") && !POOLER_REFUSAL.test(error.message);
  // A certificate's file that cannot be read, or a password that is wanted and was not given.
  const isOurSetting =
    error instanceof Error && ("path" in error || /^SASL|PEM|^Invalid/.test(error.message));
  return !isOurSetting && !isCertificateError(error) && !lacksTls(error);
}

export function startFailure(error: unknown, place: string): StartError {
  if (error instanceof StartError) return error;
  const cause = `(${messageOf(error)}).`;
  if (isCertificateError(error))
    return new StartError(
      `The certificate of PostgreSQL at ${place} is not trusted ${cause} It must be for that host, and from a public authority or the one in sslrootcert=FILE.`,
    );
  if (isPassing(error)) return new NotNowError(`PostgreSQL at ${place} cannot be reached ${cause}`);
  const advice = error instanceof pg.DatabaseError ? ADVICE.get(error.code ?? "") : undefined;
  return new StartError(`PostgreSQL at ${place} cannot be used ${cause}${advice ? ` ${advice}` : ""}`);
}
