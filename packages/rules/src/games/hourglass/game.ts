import { type Game, tallyOf } from "../../core/game.ts";
import { nth } from "../../core/lists.ts";
import type { Participants } from "../../core/participants.ts";
import { randomFrom, type Seed } from "../../core/random.ts";
import { apply, deadline } from "./apply.ts";
import { crowd } from "./crowd.ts";
import { GUIDED_DEAL } from "./guided.ts";
import { deckOf, numberOf } from "./model/cards.ts";
import { message } from "./model/messages.ts";
import {
  GUIDED,
  MOST_PLAYERS,
  minutes,
  type Options,
  PRESETS,
  resolve,
  whyNotStart,
} from "./model/options.ts";
import { RULE_SET, type RuleSet, ruleSetSchema } from "./model/rule-set.ts";
import { type Move, moveSchema, optionsSchema } from "./model/schemas.ts";
import { collectionOf } from "./model/score.ts";
import type { Event, Hand, Seen, State, Table } from "./model/state.ts";
import { awaits } from "./round/legal.ts";
import { deal } from "./round/round.ts";
import { teamPlay } from "./team-play.ts";
import { hand, seen, table } from "./views.ts";

export interface Hourglass {
  rules: RuleSet;
  drawn: never;
  options: Options;
  query: never;
  replies: object;
  state: State;
  move: Move;
  event: Event;
  table: Table;
  hand: Hand;
  seen: Seen;
}

function setup(options: Options, { seats }: Participants, seed: Seed, rules: RuleSet): State {
  const random = randomFrom(seed);
  const undealt: State = {
    rules,
    options,
    deck: options.guided
      ? [...GUIDED_DEAL.hands.flat(), ...GUIDED_DEAL.starters]
      : random.shuffled(deckOf(options.peak)),
    round: 0,
    first: 0,
    players: seats.map((presence) => ({ presence, missed: 0, cards: [] })),
    stacks: [],
    picks: [],
    phase: { name: "tally", tally: tallyOf([], false) },
  };
  const first = options.guided ? 0 : random.below(seats.length);
  return deal(undealt, first, { id: 1, at: 0, showing: 0 }).state;
}

export const hourglass: Game<Hourglass> = {
  name: message("name"),
  mostSeats: MOST_PLAYERS,
  roles: [],
  rules: RULE_SET,
  storedRules: ruleSetSchema,
  options: optionsSchema,
  presets: PRESETS,
  partyPreset: "three-rounds",
  taster: { players: 3, options: {} },
  guided: GUIDED,
  move: moveSchema,
  teamPlay,
  queries: null,
  crowd,
  resolve,
  whyNotStart,
  minutes,
  setup,
  apply,
  wordIn: () => null,
  deadline,
  result: ({ phase }) => (phase.name === "tally" ? phase.tally : null),
  summary: ({ round, players, picks }) => ({
    rounds: round,
    players: players.map((_, seat) => ({ cards: collectionOf(picks, seat).map(numberOf) })),
  }),
  table,
  hand,
  seen,
  awaits,
  shownBy: ({ phase }) => (phase.name === "tally" ? 0 : phase.turn.since),
  isAway: ({ players }, seat) => nth(players, seat).away,
};
