export type RefusalCode =
  | "too-large"
  | "too-many-words"
  | "empty"
  | "pdf"
  | "document"
  | "spreadsheet"
  | "archive"
  | "image"
  | "binary"
  | "markup"
  | "other-alphabet"
  | "prose"
  | "no-words";

/** Why a file is no word list. The message is for the host. */
export interface ListRefusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export function refuse(code: RefusalCode, message: string): ListRefusal {
  return { ok: false, code, message };
}

export const OTHER_ALPHABET = refuse(
  "other-alphabet",
  "This list is in another alphabet. The tiles have only the letters A to Z.",
);
