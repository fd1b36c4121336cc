import { Buffer, isUtf8 } from "node:buffer";
import { type ListRefusal, OTHER_ALPHABET, type RefusalCode, refuse } from "./refusal.ts";

const SAMPLE = 4096;
const AS_TEXT = "Save it as plain text (.txt), or copy the words and paste them.";
const AS_CSV = "Save it as CSV, or copy the column and paste it.";
const USE_TEXT = "Use a plain text or CSV file.";

type Format = readonly [signature: RegExp, code: RefusalCode, name: string, advice: string];

/** Tried only on bytes that are not text, since a list may well start with RIFF. */
const BINARY_FORMATS: readonly Format[] = [
  [/^PK.*(xl\/|opendocument\.spreadsheet)/s, "spreadsheet", "an Excel or other spreadsheet file", AS_CSV],
  [/^PK.*(word\/|opendocument\.text)/s, "document", "a Word or other office document", AS_TEXT],
  [/^PK/, "archive", "a zip archive or an office document", "Unpack it, or save the list as plain text."],
  [/^\xD0\xCF.\xE0/, "document", "a Word or Excel file", "Save it as plain text (.txt) or CSV."],
  [/^(.\x8B|7z\xBC|Rar!|BZh|\xFD7zXZ|\(\xB5\/\xFD)/s, "archive", "a compressed archive", "Unpack it first."],
  [
    /^(\x89PNG|\xFF\xD8\xFF|GIF8|BM|II\*|MM.\*|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi))/s,
    "image",
    "an image",
    USE_TEXT,
  ],
];

const TEXT_FORMATS: readonly Format[] = [
  [/^\s*%PDF-/, "pdf", "a PDF", "Copy the words out of it and paste them."],
  [/^\s*\{\\rtf/, "document", "a rich text (RTF) document", AS_TEXT],
  [/^\s*(<\?xml[^>]*>\s*)?<svg/i, "image", "an image", USE_TEXT],
  [/^\s*<(!doctype|!--|\?xml|html|head|body|table|div|[uo]l\b|p>)/i, "markup", "HTML or XML", AS_TEXT],
];

/** Bytes 0x80 to 0x9F. Some releases of Node 20 decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = "€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

/** The text of a file in UTF-8, UTF-16 or Windows-1252, or what the file is instead. */
export function decode(bytes: Uint8Array): string | ListRefusal {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const wide = utf16Order(buffer);
  const decoded = new TextDecoder(wide ?? "utf-8").decode(buffer);
  const start = decoded.slice(0, SAMPLE);
  const marked = identify(TEXT_FORMATS, start);
  if (marked) return marked;
  if (looksBinary(start)) {
    // A zip names its parts at both ends.
    const ends = buffer.toString("latin1", 0, SAMPLE) + buffer.subarray(-SAMPLE).toString("latin1");
    return identify(BINARY_FORMATS, ends) ?? refuse("binary", `This file is not text. ${USE_TEXT}`);
  }
  if (wide || isUtf8(buffer) || isMostlyUtf8(decoded)) return decoded;
  const text = fromWindows1252(buffer);
  const sample = text.slice(0, SAMPLE);
  // Cyrillic or Greek in an old code page would come out as nothing but accented letters.
  return count(sample, /[À-ÿ]/g) > 2 * count(sample, /[a-z]/gi) ? OTHER_ALPHABET : text;
}

function identify(formats: readonly Format[], start: string): ListRefusal | undefined {
  const format = formats.find(([signature]) => signature.test(start));
  return format && refuse(format[1], `This is ${format[2]}, not a word list. ${format[3]}`);
}

function utf16Order(buffer: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (buffer[0] === 0xff && buffer[1] === 0xfe) return "utf-16le";
  if (buffer[0] === 0xfe && buffer[1] === 0xff) return "utf-16be";
  // Without a mark, Latin text shows as a zero in every other byte.
  const sample = buffer.subarray(0, SAMPLE);
  const zeros = (side: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === side).length / (sample.length / 2);
  if (zeros(1) > 0.7 && zeros(0) < 0.1) return "utf-16le";
  return zeros(0) > 0.7 && zeros(1) < 0.1 ? "utf-16be" : undefined;
}

/** A stray control character or two is still text. */
function looksBinary(start: string): boolean {
  const controls = count(start.replaceAll("\x1b[", ""), /[^\P{Cc}\t\n\v\f\r\x85]/gu);
  const undecodable = count(start, /\uFFFD/g);
  return (controls > 2 || (controls > 0 && undecodable > 0)) && controls > start.length / 50;
}

/** One damaged byte must not turn every other accent into two wrong letters. */
function isMostlyUtf8(decoded: string): boolean {
  let balance = 0;
  for (let at = 0; at < decoded.length; at++) {
    const code = decoded.charCodeAt(at);
    if (code > 0x7f) balance += code === 0xfffd ? -1 : 1;
  }
  return balance >= 0;
}

function fromWindows1252(buffer: Buffer): string {
  const codes = new Uint16Array(buffer);
  buffer.forEach((byte, at) => {
    if (byte >= 0x80 && byte < 0xa0) codes[at] = WINDOWS_1252.charCodeAt(byte - 0x80);
  });
  return new TextDecoder("utf-16le").decode(codes);
}

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}
