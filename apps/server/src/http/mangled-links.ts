// Links as they arrive from a chat: with the sentence's punctuation on them, in capitals, or half remembered.
import { unescape as percentDecode } from "node:querystring";
import { CODE_ALPHABET, CODE_LENGTH, parseRoomCode } from "@going-once/protocol";

/** Far more than a link with a sentence stuck to it. It bounds the work of the patterns. */
const LONGEST_PATH = 400;

const CODE = `(?:[${CODE_ALPHABET}][\\s\\p{Pd}]*){${CODE_LENGTH}}(?![a-z\\d])`;
const ROOM = new RegExp(`(?:^|/r)/[^a-z\\d]*(${CODE})([^a-z\\d/]*/+tv(?![a-z\\d]))?`, "iu");
/** A review, or a challenge. */
const GAME = /\/([gd])\/[^\w-]*([\w-]+)/i;
const ONLY_PUNCTUATION = /^[^\p{L}\p{N}]*$/u;

function gameIdIn(text: string): string {
  const id = /^([\da-f]{24})[-_]*$/i.exec(text)?.[1]?.toLowerCase();
  // The first release's ids are 16 characters of base64url, in which case and a last dash count.
  return id ?? text.replace(/(?<=^.{16})[-_]+$/, "");
}

/** The page that a path was meant to open, relative to the site: "r/BCD7FG/tv", or "" for home. */
export function pageMeantBy(path: string, base: string): string | null {
  // A link that has passed through a redirector is encoded twice.
  const decoded = percentDecode(percentDecode(path.slice(0, LONGEST_PATH)));
  const text = decoded.normalize("NFKC").replace(/\p{Cf}/gu, "");
  if (text.includes("/assets/")) return null;
  // The sub-path is still there if it was mangled too.
  const site = base.slice(0, -1).toLowerCase();
  const rest = text.toLowerCase().startsWith(site) ? text.slice(site.length) : text;

  const [, typed = "", tv] = ROOM.exec(rest) ?? [];
  const code = parseRoomCode(typed);
  if (code) return tv ? `r/${code}/tv` : `r/${code}`;
  const [, kind, id] = GAME.exec(rest) ?? [];
  if (kind && id) return `${kind.toLowerCase()}/${gameIdIn(id)}`;
  return ONLY_PUNCTUATION.test(rest) ? "" : null;
}
