import { accept, type Result } from "@going-once/rules";
import { zipSync } from "fflate";
import { refuse, sizeOf } from "../messages.ts";
import { isTooLong, readDocument } from "./document.ts";
import { isTooWide, readSpreadsheet } from "./spreadsheet.ts";
import { unpack } from "./unpack.ts";

export interface OfficeText {
  readonly text: string;
  /** The names of sheets that hold something, and were not read. */
  readonly otherSheets: readonly string[];
}

/** Null for a zip archive that is neither an .xlsx nor a .docx file. */
export async function readOffice(
  bytes: Uint8Array,
  mostUnpacked: number,
): Promise<Result<OfficeText> | null> {
  try {
    const parts = await unpack(bytes, mostUnpacked);
    if (!parts) return refuse("too-large.unpacked", sizeOf(mostUnpacked));
    // The libraries get only what was measured, packed afresh, so they cannot find more in the file than we did.
    const file = Buffer.from(zipSync(parts, { level: 0 }));
    if (parts["xl/workbook.xml"])
      return isTooWide(parts) ? refuse("too-large.sheet") : accept(await readSpreadsheet(file));
    if (!Object.keys(parts).some((name) => name.startsWith("word/document"))) return null;
    return isTooLong(parts)
      ? refuse("too-large.document")
      : accept({ text: await readDocument(file), otherSheets: [] });
  } catch {
    return refuse("archive.damaged");
  }
}
