import { named } from "@going-once/rules/room";

/** A name for the middle of a sentence. */
export function fenced(name: string): string {
  return named({ name });
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(names.map(fenced));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}
