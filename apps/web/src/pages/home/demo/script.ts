// A made-up auction, frame by frame: two letters are bought, and they finish a word.
import { wordScore } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";

export const YOU = 0;
/** Where the two missing letters go in the word. */
const GAPS = [1, 3] as const;
/** For each lot, the seats that bid in turn. Each bid is one more than the last. */
const BIDDERS = [
  [1, YOU],
  [YOU, 2, 1, YOU],
] as const;

export interface Frame {
  readonly ms: number;
  /** What the auctioneer says. */
  readonly call: string;
  /** The place in the word of the letter on sale. Null once the word is made. */
  readonly lot: number | null;
  readonly bid: { readonly seat: number; readonly amount: number } | null;
  readonly isSold: boolean;
  /** The places that are still empty. */
  readonly gaps: readonly number[];
}

/** `still` is the frame that says the most by itself. */
export function auctionOf(word: string): { frames: Frame[]; still: number } {
  const frames = GAPS.flatMap((lot, number) => {
    const letter = [...word][lot] ?? "";
    const open = { lot, bid: null, isSold: false, gaps: GAPS.slice(number) };
    const bids = (BIDDERS[number] ?? []).map((seat, at) => ({ seat, amount: at + 2 }));
    const last = { ...open, bid: bids.at(-1) ?? null };
    return [
      { ...open, ms: 1700, call: t`Who will bid for this ${letter}?` },
      ...bids.map(({ seat, amount }) => ({
        ...open,
        ms: 900,
        bid: { seat, amount },
        call: t`I have ${amount}. Any more?`,
      })),
      { ...last, ms: 1000, call: t`Going once…` },
      { ...last, ms: 1000, call: t`Going twice…` },
      { ...last, ms: 1500, call: t`Sold, to you!`, isSold: true, gaps: GAPS.slice(number + 1) },
    ];
  });
  const points = wordScore(word);
  const call = plural(points, { one: `${word}, for # point!`, other: `${word}, for # points!` });
  return {
    frames: [...frames, { ms: 3200, call, lot: null, bid: null, isSold: false, gaps: [] }],
    still: frames.length - 3,
  };
}
