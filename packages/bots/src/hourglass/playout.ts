// Monte Carlo playouts: deal the unseen cards at random, then play the round to its end.
import { nth, type Random, type Seat, times } from "@going-once/rules";
import { landsFaceUp, type StackIndex } from "@going-once/rules/hourglass";
import { collect, type Knowledge, type Rank } from "./knowledge.ts";
import { quickScores, standing } from "./prospects.ts";

const DIE = 2 ** 16;

/** Every move is tried against the same guess and the same dice, so that luck cancels out. */
export interface Guess {
  readonly hands: readonly (readonly Rank[])[];
  readonly stacks: readonly (readonly Laid[])[];
  /** The collections, with the cards of later rounds shared out evenly. */
  readonly held: Int8Array;
  readonly dice: readonly number[];
}

interface Laid {
  readonly rank: Rank;
  readonly by: Seat | null;
}

/** A card to play on a stack or, when `rank` is null, a stack to pick. */
export interface Choice {
  readonly rank: Rank | null;
  readonly stack: StackIndex;
  /** The card that it means to keep. With null, any may be left. */
  readonly bid: Rank | null;
}

export function guessAt(knowledge: Knowledge, random: Random): Guess {
  const { players, numbers, kinds, cardsToCome, fullHeight } = knowledge;
  const pool = random.shuffled(knowledge.unseen);
  let drawn = 0;
  const draw = (): Rank => nth(pool, drawn++);
  const hands = knowledge.hands.map((cards) => cards.map((rank) => rank ?? draw()));
  const stacks = knowledge.stacks.map((pile) => pile.map(({ rank, by }) => ({ rank: rank ?? draw(), by })));
  const held = knowledge.held.slice();
  for (let card = 0; card < cardsToCome; card++) {
    collect(held, (card % players) * numbers.length + nth(kinds, draw()));
  }
  return { hands, stacks, held, dice: times(players * fullHeight, () => random.below(DIE)) };
}

/** The seat's standing after this choice, if the other cards are played at random and everyone picks well. */
export function playOut(
  knowledge: Knowledge,
  wants: readonly number[][],
  guess: Guess,
  choice: Choice,
): number {
  const { seat, numbers, kinds } = knowledge;
  const hands = guess.hands.map((cards) => cards.slice());
  const stacks = guess.stacks.map((pile) => pile.slice());
  if (choice.rank !== null) layCards(knowledge, hands, stacks, guess.dice, choice.rank, choice);

  const held = guess.held.slice();
  for (let picker = lowestBidder(hands); picker !== null; picker = lowestBidder(hands)) {
    const isChosen = choice.rank === null && picker === seat;
    const stack = isChosen ? choice.stack : bestLooking(stacks, picker, nth(wants, picker), kinds);
    const row = picker * numbers.length;
    for (const { rank } of nth(stacks, stack)) collect(held, row + nth(kinds, rank));
    collect(held, row + nth(kinds, nth(nth(hands, picker), 0)));
    hands[picker] = [];
    stacks[stack] = [];
  }
  return standing(quickScores(knowledge, held), seat);
}

function layCards(
  { seat, players, fullHeight }: Knowledge,
  hands: Rank[][],
  stacks: Laid[][],
  dice: readonly number[],
  first: Rank,
  { stack: onto, bid }: Choice,
): void {
  const own = nth(hands, seat);
  own.splice(own.indexOf(first), 1);
  if (bid !== null) own.unshift(...own.splice(own.indexOf(bid), 1));
  nth(stacks, onto).push({ rank: first, by: seat });
  for (let turn = 1; ; turn++) {
    const by = (seat + turn) % players;
    const cards = nth(hands, by);
    if (cards.length === 1) return;
    const die = nth(dice, turn);
    let stack = (die >> 8) % players;
    while (nth(stacks, stack).length === fullHeight) stack = (stack + 1) % players;
    const kept = by === seat && bid !== null ? 1 : 0;
    const at = kept + (die % (cards.length - kept));
    nth(stacks, stack).push({ rank: nth(cards, at), by });
    cards.copyWithin(at, at + 1).pop();
  }
}

function lowestBidder(hands: readonly (readonly Rank[])[]): Seat | null {
  let bidder = null;
  let lowest = Number.POSITIVE_INFINITY;
  for (let seat = 0; seat < hands.length; seat++) {
    const bid = hands[seat]?.[0];
    if (bid === undefined || bid > lowest) continue;
    bidder = seat;
    lowest = bid;
  }
  return bidder;
}

/** The stack that value best to a picker, who knows only the face-up cards and the ones that they played. */
function bestLooking(
  stacks: readonly (readonly Laid[])[],
  picker: Seat,
  wants: readonly number[],
  kinds: readonly number[],
): StackIndex {
  let best = 0;
  let most = Number.NEGATIVE_INFINITY;
  for (let stack = 0; stack < stacks.length; stack++) {
    const pile = nth(stacks, stack);
    let value = 0;
    for (let height = 0; height < pile.length; height++) {
      const { rank, by } = nth(pile, height);
      if (landsFaceUp(height) || by === picker) value += nth(wants, nth(kinds, rank));
    }
    if (pile.length === 0 || value <= most) continue;
    best = stack;
    most = value;
  }
  return best;
}
