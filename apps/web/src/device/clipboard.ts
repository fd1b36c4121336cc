import { t } from "@lingui/core/macro";

export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but the older way works there.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** Copies the link in a field, and returns a line that says whether it worked. */
export async function copyLink(field: HTMLInputElement | null): Promise<string> {
  return field && (await copy(field)) ? t`Link copied.` : t`The link is selected: copy it from there.`;
}
