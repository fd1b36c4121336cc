import { ENGLISH, languageOf } from "@going-once/languages";
import {
  BOT_LEVELS,
  type DealtWords,
  earliest,
  GAMES,
  type GameId,
  type GameTime,
  type Input,
  nth,
  type Participants,
  type Result,
  ruleSetOf,
  type Seat,
  type Tally,
} from "@going-once/rules";
import { type Dictionary, defaultDictionary, familiarWords, hostWords } from "@going-once/words";
import type { Timing } from "../bot.ts";
import { BOTS, chooseMove, type Question } from "../bots.ts";
import { timingOf } from "../timing.ts";

/** Far more than any game takes, so that a bot that loops is an error and not a hang. */
const MOST_INPUTS = 20_000;

export interface Match {
  readonly game: GameId;
  /** Every option, as `Game.resolve` gives them. */
  readonly options: object;
  /** By seat: a level, or one of the game's yardsticks. */
  readonly bots: readonly string[];
  readonly seed: string;
  /** A seat that always moves before any other can, to see whether speed pays. */
  readonly quickest?: Seat;
}

export interface PlayedGame {
  readonly inputs: readonly Input<unknown>[];
  readonly dealt: unknown;
  readonly state: unknown;
  readonly tally: Tally;
  readonly length: GameTime;
}

type Chooser = (question: Required<Question>, dictionary: Dictionary, seat: Seat) => unknown;

/** Bots alone. The game's roles are vacant, unless the options need them held. */
export function participantsOf({ game, options, bots }: Omit<Match, "seed">): Participants {
  const { whyNotStart, roles } = GAMES[game];
  const vacant: Participants = { seats: bots.map(() => "bot"), roles: {} };
  const held: Participants = { ...vacant, roles: Object.fromEntries(roles.map(({ id }) => [id, "neutral"])) };
  return whyNotStart(options, vacant) && !whyNotStart(options, held) ? held : vacant;
}

/** Who may take a seat in a simulation of this game. */
export function playersOf(game: GameId): string[] {
  return [...BOT_LEVELS, ...Object.keys(BOTS[game].yardsticks ?? {})];
}

/** The built-in dictionary of the match's language. */
export function dictionaryFor({ game, options }: Match): Dictionary {
  return defaultDictionary(languageOf(ruleSetOf(GAMES[game], options).language ?? ENGLISH.id));
}

/** What the match takes from the dictionary, or why it cannot be dealt. Null if its game takes nothing. */
export function drawFor(match: Match, dictionary: Dictionary): Result<unknown> | null {
  const game = GAMES[match.game];
  const start = {
    options: match.options,
    participants: participantsOf(match),
    seed: match.seed,
    ruleSet: ruleSetOf(game, match.options),
  };
  const words: DealtWords = {
    familiarWords: (...asked) => familiarWords(dictionary, ...asked),
    hostList: () => {
      const listed = hostWords(dictionary);
      return listed.length > 0 ? { size: listed.length, playable: () => listed } : null;
    },
  };
  return game.draws?.draw(start, words) ?? null;
}

/** Plays a game to its tally, in game time. It throws if it cannot be dealt, or the rules refuse a bot's move. */
export function playGame(match: Match, dictionary: Dictionary, choose: Chooser = chooseMove): PlayedGame {
  const game = GAMES[match.game];
  const participants = participantsOf(match);
  const inputs: Input<unknown>[] = [];
  const levels = match.bots.map((name) => BOT_LEVELS.find((level) => level === name) ?? "medium");
  const drawn = drawFor(match, dictionary);
  if (drawn && !drawn.ok)
    throw new Error(`The game with the seed "${match.seed}" cannot start: ${drawn.key}`);
  const dealt = game.setup(
    match.options,
    participants,
    match.seed,
    ruleSetOf(game, match.options),
    drawn?.value,
  );
  let state = dealt;
  let now = 0;
  let timings: (Timing | null)[] = match.bots.map(() => null);

  function submit(input: Input<unknown>): void {
    const step = game.apply(state, input);
    if (!step.ok) throw new Error(`${JSON.stringify(input)} was refused: ${step.key}`);
    state = step.value.state;
    inputs.push(input);
  }

  function questionFor(seat: Seat): Required<Question> {
    const view = { table: game.table(state), hand: game.hand(state, seat), seen: game.seen(state, seat) };
    const seeds = { seed: `${match.seed} move ${inputs.length}`, seatSeed: `${match.seed} seat ${seat}` };
    return { game: match.game, level: nth(levels, seat), ...view, now, ...seeds };
  }

  function ask(seat: Seat): void {
    const question = questionFor(seat);
    const yardstick = BOTS[match.game].yardsticks?.[nth(match.bots, seat)];
    const move = yardstick?.move(question) ?? choose(question, dictionary, seat);
    if (move === null) return;
    const word = game.wordIn(move);
    submit({ kind: "move", at: now, by: seat, move, ...(word !== null && { listed: dictionary.has(word) }) });
  }

  for (const role of Object.keys(participants.roles)) {
    for (const move of BOTS[match.game].leaveToClock) submit({ kind: "move", at: 0, by: role, move });
  }
  for (let turns = 0; turns < MOST_INPUTS; turns++) {
    const tally = game.result(state);
    if (tally) return { inputs, dealt, state, tally, length: now };
    timings = timings.map((planned, seat) => timingOf(questionFor(seat), planned));
    const due = timings.map((timing, seat) => timing && (seat === match.quickest ? now : timing.at));
    const next = earliest([...due, game.deadline(state)]);
    if (next === null) break;
    now = Math.max(now, next);
    const seat = due.indexOf(next);
    if (seat === -1) submit({ kind: "timeout", at: now });
    else ask(seat);
    timings = timings.map((timing, other) => (other === seat ? null : timing));
  }
  throw new Error(`The game with the seed "${match.seed}" did not end.`);
}
