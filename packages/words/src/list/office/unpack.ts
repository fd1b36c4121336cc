import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";

/** A document has a few dozen parts, and one more for each picture. */
const MOST_PARTS = 5000;

/**
 * The XML parts of an office file, by name, or null if they unpack to more than `most` bytes. Pictures stay packed.
 * yauzl stops a part that is larger than it claims to be.
 */
export async function unpack(bytes: Uint8Array, most: number): Promise<Record<string, Buffer> | null> {
  const zip = await yauzl.fromBufferPromise(Buffer.from(bytes));
  if (zip.entryCount > MOST_PARTS) return null;
  const parts: Record<string, Buffer> = {};
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    if (!/\.(xml|rels)$/.test(entry.fileName)) continue;
    size += entry.uncompressedSize;
    if (size > most) return null;
    parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  }
  return parts;
}
