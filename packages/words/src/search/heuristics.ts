import { lengthBound } from "./bounds.ts";
import { branchAndBound } from "./branch-and-bound.ts";
import { nextBranch, withoutLetter } from "./branching.ts";
import { WorkMeter } from "./budget.ts";
import { afterLaying, type Candidate, type Position, scoreOf } from "./position.ts";

const WORK_PER_TRY = 100_000;
/** So few are searched exactly in a few milliseconds, whatever the budget. */
export const FEW_TILES = 16;
const MOST_BROKEN = 5;

/** A quick first answer: the most promising word for the scarcest letter, and the last few tiles exactly. */
export function greedyWords(start: Position): Candidate[] {
  const words: Candidate[] = [];
  let position = start;
  while (position.tiles > FEW_TILES && position.candidates.length > 0) {
    const branch = nextBranch(position, lengthBound(position));
    if (branch.words.length === 0) {
      position = withoutLetter(position, branch);
      continue;
    }
    const { candidate } = branch.words.reduce((a, b) => (b.priority > a.priority ? b : a));
    words.push(candidate);
    position = afterLaying(position, [candidate]);
  }
  return [...words, ...exactWords(position, 0)];
}

/** The best words of a few tiles; none if they cannot score more than `toBeat`. */
export function exactWords(position: Position, toBeat: number): Candidate[] {
  for (let target = lengthBound(position).score; target > toBeat; target--) {
    const words = branchAndBound(position, target, new WorkMeter({}), Number.POSITIVE_INFINITY);
    if (typeof words !== "string") return words;
  }
  return [];
}

/** Breaks up a few words at a time, and looks for better ones from their tiles and the unused ones. */
export function localSearch(
  start: Position,
  first: Candidate[],
  goal: number,
  meter: WorkMeter,
  tries: number,
): Candidate[] {
  // Seeded by the work so far: repeatable, yet different at each call.
  let state = 1 + (Math.floor(meter.work) % 1_000_000);
  const random = (below: number): number => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
  let words = first;
  // A rack of a few words can be broken up in only a few ways.
  const tried = new Set<string>();
  for (let failures = 0; failures < tries && words.length > 2 && scoreOf(words) < goal && !meter.spent(); ) {
    const kept = [...words];
    const broken: Candidate[] = [];
    const most = Math.min(MOST_BROKEN, words.length - 1, 2 + failures);
    for (let count = 2 + random(most - 1); count > 0; count--) {
      const [a, b] = [random(kept.length), random(kept.length)];
      broken.push(...kept.splice(pointsATile(kept[a]) < pointsATile(kept[b]) ? a : b, 1));
    }
    const key = kept.map(({ word }) => word).join();
    if (tried.has(key)) {
      failures++;
      continue;
    }
    tried.add(key);
    meter.work += start.candidates.length / 4;
    const better = branchAndBound(afterLaying(start, kept), scoreOf(broken) + 1, meter, WORK_PER_TRY);
    if (typeof better === "string") failures++;
    else words = [...kept, ...better];
  }
  return words;
}

function pointsATile(candidate: Candidate | undefined): number {
  return candidate ? candidate.score / candidate.length : 0;
}
