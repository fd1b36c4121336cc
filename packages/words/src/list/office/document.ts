import { sum } from "@going-once/rules";
import { rowText } from "./rows.ts";

/** As much of mammoth's tree as is read here. */
interface Part {
  readonly type: string;
  readonly value?: string;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly numbering?: object | null;
  readonly children?: readonly Part[];
}

const HEADING = /^(heading|title|subtitle)/i;

/** Tags and attributes. mammoth takes about a kilobyte of memory for each. */
const MOST_NODES = 200_000;

export function isTooLong(parts: Readonly<Record<string, Buffer>>): boolean {
  return sum(Object.values(parts).map((part) => part.toString().match(/<[^/]|=/g)?.length ?? 0)) > MOST_NODES;
}

function textOf({ type, value = "", styleId, styleName, numbering, children = [] }: Part): string {
  const texts = children.map(textOf);
  switch (type) {
    case "tab":
      return "\t";
    case "break":
      return "\n";
    case "tableRow":
      return `${rowText(texts)}\n`;
    case "paragraph": {
      const text = texts.join("");
      const mark = HEADING.test(styleName ?? styleId ?? "") ? "# " : numbering ? "- " : "";
      return `${text.trim() && mark}${text}\n`;
    }
    default:
      return value + texts.join("");
  }
}

/** A line a paragraph or a table's row. Headings and list items are marked as Markdown marks them. */
export async function readDocument(buffer: Buffer): Promise<string> {
  // It is large, and most servers never need it.
  const { default: mammoth } = await import("mammoth");
  let text = "";
  // mammoth's own plain text runs a table's cells together, so its tree is read, and nothing is left to convert.
  const transformDocument = (document: Part): Part => {
    text = textOf(document);
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer }, { transformDocument, includeEmbeddedStyleMap: false });
  return text;
}
