// How long each step of the finale is shown. It is the same sum on every screen.
import { sum } from "@going-once/rules";

const SHORTEST_MS = 30_000;
const LONGEST_MS = 60_000;
/** Past these, a step is too quick to read, or drags. */
const QUICKEST = 0.72;
const SLOWEST = 2;

/** How long a count may be at an easy pace, when the other steps take this long. */
export function roomForCount(others: readonly number[]): number {
  return (LONGEST_MS - sum(others)) / QUICKEST;
}

/** When each step ends. A long finale hurries its count, and a short one lingers throughout. */
export function endsOf(
  before: readonly number[],
  count: readonly number[],
  after: readonly number[],
): number[] {
  const others = sum([...before, ...after]);
  const hurry = Math.min(1, (LONGEST_MS - others) / sum(count));
  const linger = Math.max(1, Math.min(SLOWEST, SHORTEST_MS / (others + sum(count))));
  const lengths = [...before, ...count.map((ms) => ms * hurry), ...after];
  return lengths.map((_, step) => Math.round(linger * sum(lengths.slice(0, step + 1))));
}

/** Past the last step, it is their number. */
export function stepAt(ends: readonly number[], elapsed: number): number {
  return ends.filter((end) => end <= elapsed).length;
}
