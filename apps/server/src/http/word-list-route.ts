import { ENGLISH } from "@going-once/languages";
import { checkName, type WordListRead, wordListQuerySchema } from "@going-once/protocol";
import { accept, type Result, valuesOf } from "@going-once/rules";
import { english } from "@going-once/rules/english";
import type { Skipped } from "@going-once/words";
import type { Context } from "hono";
import { MESSAGES, refuse } from "../platform/messages.ts";
import type { Directory } from "../rooms/rpc/directory.ts";
import type { Services } from "../rooms/services.ts";
import { bearerTokenHash, type Env, parse, readBytes } from "./replies.ts";

/** With fewer words than this, most racks can make none. */
const SMALL_DICTIONARY = 2000;
const LONGEST_LIST_NAME = 80;

export async function uploadWordList(
  c: Context<Env>,
  { store, listFiles, clock, limits }: Services,
  directory: Directory,
  code: string,
  isAllowed: () => boolean,
): Promise<Result<WordListRead>> {
  const query = parse(wordListQuerySchema, c.req.query());
  if (!query.ok) return query;
  const tokenHash = bearerTokenHash(c);
  const host = await directory.ask(code, "mayUpload", tokenHash);
  if (!host.ok) return host;
  // Only a host's uploads count, or a guest behind the same router could use them all up.
  if (!isAllowed()) return refuse("too-fast.lists");
  const bytes = await readBytes(c, limits.wordListBytes);
  if (!bytes.ok) return bytes;
  const room = await directory.ask(code, "facts", null);
  if (!room.ok) return room;
  const read = await listFiles.read({
    bytes: bytes.value,
    limits: {
      bytes: limits.wordListBytes,
      words: limits.wordListWords,
      unpackedBytes: limits.unpackedListBytes,
    },
    language: room.value.language ?? ENGLISH.id,
    column: query.value.column,
  });
  if (!read.ok) return read;

  const { mode, preview } = query.value;
  const { id, text, words, sample, skipped, skippedCount, layout, columns } = read.value;
  if (!preview) {
    if (!(await store.saveWordList(id, text, clock.now(), limits.allWordListsBytes)))
      return refuse("lists-full");
    const name = checkName(query.value.name, { ...limits, nameCharacters: LONGEST_LIST_NAME });
    const list = { id, name: name.ok ? name.value : "Your words", mode, words };
    const used = await directory.ask(code, "useWordList", { tokenHash, list });
    if (!used.ok) return used;
  }
  const isSmall = mode === "replace" && words < SMALL_DICTIONARY;
  const warning = isSmall ? english(MESSAGES.message("small-dictionary", { words })) : null;
  return accept({
    words,
    sample,
    skipped: skipped.map(toWireSkipped),
    skippedCount,
    warning,
    layout: { text: english(layout), key: layout.key, params: valuesOf(layout.params, english) },
    ...(columns && { columns }),
  });
}

function toWireSkipped({ line, text, why }: Skipped): WordListRead["skipped"][number] {
  return { line, text, why: english(why), key: why.key, params: valuesOf(why.params, english) };
}
