// The record as a file, with every daily result.
import { languageIds } from "@going-once/languages";
import { accept, type Result } from "@going-once/rules";
import * as z from "zod/mini";
import { firstTriesSchema, today } from "../daily.ts";
import { refuse } from "./messages.ts";
import { recordSchema } from "./record.ts";
import type { Belongings } from "./stored.ts";

const KIND = "going-once-record";
const VERSION = 1;
/** Several times the fullest record. */
const MOST_BYTES = 4 * 2 ** 20;

const headSchema = z.object({ kind: z.literal(KIND), version: z.unknown() });
const fileSchema = z.object({
  version: z.literal(VERSION),
  record: recordSchema,
  daily: z.intersection(firstTriesSchema, z.array(z.object({ language: z.enum(languageIds()) }))),
});
const gameSchema = z.object({ inputs: z.array(z.unknown()), seed: z.string() });

export function makeRecordFile(belongings: Belongings): File {
  const text = JSON.stringify({ kind: KIND, version: VERSION, ...belongings }, null, 1);
  return new File([text], `${KIND}-${today()}.json`, { type: "application/json" });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The whole file is checked before any of it is used. */
export async function readRecordFile(file: Blob): Promise<Result<Belongings>> {
  if (file.size > MOST_BYTES) return refuse("too-large");
  const text = await file.text().catch(() => null);
  if (text === null) return refuse("unreadable");
  const json = parseJson(text.normalize());
  const head = headSchema.safeParse(json).data;
  if (!head && gameSchema.safeParse(json).success) return refuse("a-game");
  // A file that an editor has saved as UTF-16 reads with a NUL beside each letter.
  if (!head) return refuse(text.replaceAll("\0", "").includes(`"${KIND}"`) ? "cut-short" : "not-a-record");
  if (typeof head.version === "number" && head.version > VERSION) return refuse("newer");
  const read = fileSchema.safeParse(json);
  return read.success
    ? accept(read.data)
    : refuse("damaged", { where: read.error.issues[0]?.path.join(".") ?? "" });
}
