import type { WorkMeter } from "./budget.ts";
import { type Candidate, letterAt, type Position, type Prices, priceOf } from "./position.ts";

const EPSILON = 1e-7;
/** Partial pricing: the entering column is the best of this many, and not the best of all. */
const WINDOW = 120;
/** Any prices give a valid bound, so stopping early only makes it looser. */
const MOST_PIVOTS = 2_000;
const WORK_PER_PIVOT = 60;

/**
 * What each letter is worth if words could be laid in fractions: the dual of the linear relaxation, by
 * the revised simplex method with each word between 0 and 1. It is written out because it runs at each node
 * of the search, on a row a letter, where calling a general solver would cost more than the solving.
 */
export function letterPrices({ rack, candidates }: Position, meter: WorkMeter): Prices {
  const words = candidates.length;
  const rows = rack.length;
  // Columns are the words, and then a slack for each letter: the tiles left unused.
  const basis = Array.from({ length: rows }, (_, letter) => words + letter);
  // The counts are perturbed slightly, so that degenerate pivots cannot cycle.
  const amounts = Array.from(rack, (copies, letter) => copies + (letter + 1) * 1e-6);
  const inverse = new Float64Array(rows * rows);
  for (let row = 0; row < rows; row++) inverse[row * rows + row] = 1;
  const prices = new Float64Array(rows);
  const atUpperBound = new Uint8Array(words + rows);
  const change = new Float64Array(rows);
  // Neighbouring words are too alike to be a fair sample. A prime stride mixes them, and still visits each.
  const stride = 15_485_863 % words;
  let cursor = 0;

  const gainOf = (column: number): number => {
    if (column >= words) return -(prices[column - words] ?? 0);
    const candidate = candidates[column] as Candidate;
    return candidate.score - priceOf(candidate, prices);
  };

  const entering = (): number => {
    let best = -1;
    let most = EPSILON;
    for (let letter = 0; letter < rows; letter++) {
      if (-(prices[letter] ?? 0) > most) [best, most] = [words + letter, -(prices[letter] ?? 0)];
    }
    let seen = 0;
    for (; seen < words && (best < 0 || seen < WINDOW); seen++) {
      cursor += cursor + stride < words ? stride : stride - words;
      const gain = atUpperBound[cursor] ? -gainOf(cursor) : gainOf(cursor);
      if (gain > most) {
        best = cursor;
        most = gain;
      }
    }
    meter.work += seen + WORK_PER_PIVOT;
    return best;
  };

  const expressInBasis = (column: number): void => {
    const word = candidates[column];
    for (let row = 0; row < rows; row++) {
      let sum = word === undefined ? (inverse[row * rows + column - words] ?? 0) : 0;
      if (word !== undefined) {
        for (let at = 0; at < word.length; at++) sum += inverse[row * rows + letterAt(word, at)] ?? 0;
      }
      change[row] = sum;
    }
  };

  const pivot = (leaving: number, gain: number): void => {
    const from = leaving * rows;
    for (let letter = 0; letter < rows; letter++) {
      const scaled = (inverse[from + letter] ?? 0) / (change[leaving] ?? 1);
      if (scaled === 0) continue;
      for (let row = 0; row < rows; row++) {
        const at = row * rows + letter;
        inverse[at] = row === leaving ? scaled : (inverse[at] ?? 0) - (change[row] ?? 0) * scaled;
      }
      prices[letter] = (prices[letter] ?? 0) + gain * scaled;
    }
  };

  for (let pivots = 0; pivots < MOST_PIVOTS; pivots++) {
    const column = entering();
    if (column < 0) break;
    expressInBasis(column);
    const direction = atUpperBound[column] ? -1 : 1;
    let step = column < words ? 1 : Number.MAX_SAFE_INTEGER;
    let leaving = -1;
    for (let row = 0; row < rows; row++) {
      const fall = direction * (change[row] ?? 0);
      const amount = amounts[row] ?? 0;
      const canRise = fall < -EPSILON && (basis[row] ?? 0) < words;
      const room = fall > EPSILON ? amount / fall : canRise ? (amount - 1) / fall : step;
      if (room < step) {
        step = room;
        leaving = row;
      }
    }
    for (let row = 0; row < rows; row++) {
      amounts[row] = (amounts[row] ?? 0) - step * direction * (change[row] ?? 0);
    }
    if (leaving < 0) {
      atUpperBound[column] = direction > 0 ? 1 : 0;
      continue;
    }
    atUpperBound[basis[leaving] ?? 0] = direction * (change[leaving] ?? 0) < 0 ? 1 : 0;
    atUpperBound[column] = 0;
    basis[leaving] = column;
    amounts[leaving] = direction > 0 ? step : 1 - step;
    pivot(leaving, gainOf(column));
  }
  return prices;
}
