// Between HTTP and results.

import { toWireRefusal } from "@going-once/protocol";
import { accept, firstProblem, type Refusal, type Result } from "@going-once/rules";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { ZodMiniType } from "zod/mini";
import { parseJson } from "../platform/json.ts";
import { refuse } from "../platform/messages.ts";
import { hashOf } from "../platform/secrets.ts";

export interface Env {
  Bindings: HttpBindings;
}

const KIB = 1024;
const MIB = KIB * KIB;

const CODES_BY_STATUS: readonly (readonly [ContentfulStatusCode, readonly string[]])[] = [
  [401, ["unknown-token"]],
  [403, ["bad-origin", "awaiting-approval", "host-only", "room-locked"]],
  [404, ["not-found", "no-such-room", "no-such-game", "no-such-person", "no-such-claim", "no-such-pass"]],
  [409, ["name-taken", "room-full", "still-connected", "game-running"]],
  [413, ["too-large"]],
  [429, ["too-fast"]],
  [500, ["server-error", "room-damaged", "room-too-new", "game-damaged"]],
  [503, ["storage-failed", "unavailable"]],
  [507, ["lists-full"]],
];

export function statusOf(code: string): ContentfulStatusCode {
  return CODES_BY_STATUS.find(([, codes]) => codes.includes(code))?.[0] ?? 400;
}

export function refused(c: Context, refusal: Refusal): Response {
  const status = statusOf(refusal.code);
  // Nobody knows when an outage will end, but the server itself tries again every second.
  if (status === 503) c.header("retry-after", "1");
  return c.json({ error: toWireRefusal(refusal) }, status);
}

export function reply(c: Context, result: Result<unknown>, status: ContentfulStatusCode = 200): Response {
  return result.ok ? c.json(result.value, status) : refused(c, result);
}

export function bearerTokenHash(c: Context): string {
  return hashOf(c.req.header("authorization")?.replace(/^Bearer /i, "") ?? "");
}

export function parse<Value>(schema: ZodMiniType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  return parsed.success
    ? accept(parsed.data)
    : refuse("malformed.request", { problem: firstProblem(parsed.error) });
}

function sizeOf(bytes: number): { size: number; unit: string } {
  if (bytes % MIB === 0) return { size: bytes / MIB, unit: "MiB" };
  return bytes % KIB === 0 ? { size: bytes / KIB, unit: "KiB" } : { size: bytes, unit: "bytes" };
}

/** Stops at the limit, whatever length the request claims to have. */
export async function readBytes(c: Context<Env>, most: number): Promise<Result<Buffer>> {
  const { incoming } = c.env;
  const tooLarge = (): Refusal => refuse("too-large.request", sizeOf(most));
  const claimed = Number(incoming.headers["content-length"]);
  if (claimed > most) return tooLarge();
  // A small body comes with its headers, and is there by the time that they have been dealt with.
  await Promise.resolve();
  if (claimed > 0 && incoming.readableLength === claimed) {
    const whole = incoming.read() as Buffer;
    incoming.resume();
    return accept(whole);
  }
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of incoming.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      length += chunk.length;
      if (length > most) return tooLarge();
      chunks.push(chunk);
    }
  } catch {
    return refuse("malformed.cut-off");
  }
  return accept(Buffer.concat(chunks));
}

export async function readJson<Value>(
  c: Context<Env>,
  most: number,
  schema: ZodMiniType<Value>,
): Promise<Result<Value>> {
  const bytes = await readBytes(c, most);
  if (!bytes.ok) return bytes;
  const json = parseJson(new TextDecoder().decode(bytes.value));
  return json === undefined ? refuse("malformed.not-json") : parse(schema, json);
}
