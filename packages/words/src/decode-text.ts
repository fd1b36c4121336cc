/** One legacy code page only: with more to choose from, a short file with an accent is often misread. */
const ENCODINGS = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** The text of a file, or null if it is not text. */
export async function decodeText(bytes: Uint8Array): Promise<string | null> {
  // These are over a third of the server's code, and most threads never read a file.
  const [{ default: iconv }, { chardet }] = await Promise.all([import("iconv-lite"), import("jschardet")]);
  // The whole file is examined, since its first accent may be on its last line.
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: Number.MAX_SAFE_INTEGER,
  });
  return encoding === null ? null : iconv.decode(bytes, encoding);
}
