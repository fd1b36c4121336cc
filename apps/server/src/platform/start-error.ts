/** A reason not to start that whoever runs the server can act on. It is printed as one line. */
export class StartError extends Error {}

/** The flags are right, and starting may work later: a port is busy, or a service is down. */
export class NotNowError extends StartError {}

export function messageOf(error: unknown): string {
  // Failing to connect to a name with several addresses has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** What Node's TLS says when it will not trust the other end. Trying again does not help. */
export function isCertificateError(error: unknown): boolean {
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  return /CERT|UNABLE_TO_VERIFY|INVALID_CA/.test(code) && !code.startsWith("ERR_SSL");
}

/** A service's address without its user, password or settings. */
export function placeOf(url: string): string {
  const { host, pathname, searchParams } = new URL(url);
  return `${searchParams.get("host") ?? (host || "localhost")}${pathname}`;
}
