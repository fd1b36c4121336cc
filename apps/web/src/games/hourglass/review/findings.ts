import { nth, type Seat, times } from "@going-once/rules";
import {
  collectionOf,
  type Laid,
  type Options,
  type Pick,
  type StackIndex,
  type State,
  scores,
} from "@going-once/rules/hourglass";

export interface Choice {
  readonly stack: StackIndex;
  /** What it would have added to the picker's score as the collections then stood, the bid included. */
  readonly change: number;
  /** The picker's final score, had they swapped stacks with whoever took this one. */
  readonly final: number;
}

export interface PickReview {
  readonly pick: Pick;
  /** The last step before the pick was made. */
  readonly step: number;
  /** From the starter upwards. */
  readonly pile: readonly Laid[];
  /** Every stack that was still on the table, the one taken included. */
  readonly choices: readonly Choice[];
}

function scoresOf(picks: readonly Pick[], players: number, options: Options): number[] {
  return scores(
    times(players, (seat) => collectionOf(picks, seat)),
    options,
  );
}

export function reviewPicks(states: readonly State[]): PickReview[] {
  const { picks, players, options } = nth(states, states.length - 1);
  const scoreOf = (seat: Seat, made: readonly Pick[]): number =>
    nth(scoresOf(made, players.length, options), seat);
  return picks.map((pick, index) => {
    const step = states.findLastIndex((state) => state.picks.length <= index);
    const { stacks } = nth(states, step);
    const earlier = picks.slice(0, index);
    const gone = earlier.filter(({ round }) => round === pick.round).map(({ stack }) => stack);
    const choice = (stack: StackIndex): Choice => {
      const instead = { ...pick, cards: nth(stacks, stack).map(({ card }) => card) };
      const swapped = picks.map((other) => {
        if (other === pick) return instead;
        return other.round === pick.round && other.stack === stack ? { ...other, cards: pick.cards } : other;
      });
      const change = scoreOf(pick.seat, [...earlier, instead]) - scoreOf(pick.seat, earlier);
      return { stack, change, final: scoreOf(pick.seat, swapped) };
    };
    const choices = [...stacks.keys()].filter((stack) => !gone.includes(stack)).map(choice);
    return { pick, step, pile: nth(stacks, pick.stack), choices };
  });
}

/** The scores at the start, and after each round in which a stack was picked. */
export function scoresByRound({ picks, players, options }: State): number[][] {
  return times((picks.at(-1)?.round ?? 0) + 1, (upTo) =>
    scoresOf(
      picks.filter(({ round }) => round <= upTo),
      players.length,
      options,
    ),
  );
}
