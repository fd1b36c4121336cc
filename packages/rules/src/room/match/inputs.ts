// A game's inputs, kept in pages, so that adding one never copies them all.
import type { Input } from "../../core/game.ts";
import { nth, times } from "../../core/lists.ts";
import type { Play } from "../model/state.ts";

const PAGE_LENGTH = 64;

export function withInput(pages: Play["pages"], input: Input<unknown>): Play["pages"] {
  const last = pages.at(-1);
  return last && last.length < PAGE_LENGTH ? pages.with(-1, [...last, input]) : [...pages, [input]];
}

export function pagesOf(inputs: readonly Input<unknown>[]): Play["pages"] {
  const count = Math.ceil(inputs.length / PAGE_LENGTH);
  return times(count, (page) => inputs.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH));
}

export function inputCount(play: Play | null): number {
  if (!play) return 0;
  const last = play.pages.at(-1);
  return play.skipped + (last ? (play.pages.length - 1) * PAGE_LENGTH + last.length : 0);
}

/** The inputs after the first `skip`, as far as they have been read. */
export function inputsOf(play: Play | null, skip = 0): Input<unknown>[] {
  const inputs: Input<unknown>[] = [];
  if (!play) return inputs;
  for (let at = Math.max(0, skip - play.skipped), count = inputCount(play) - play.skipped; at < count; at++)
    inputs.push(nth(nth(play.pages, Math.floor(at / PAGE_LENGTH)), at % PAGE_LENGTH));
  return inputs;
}
