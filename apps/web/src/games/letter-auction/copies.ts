export function copies(letters: string, letter: string): number {
  return letters.split(letter).length - 1;
}
