/** Safari reads the file some time after the click. */
const KEEP_FILE_MS = 60_000;

/** Downloads a file that the page has made. */
export function saveFile(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}
