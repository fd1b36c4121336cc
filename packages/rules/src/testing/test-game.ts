import { type Game, type GameTypes, type Input, ruleSetOf } from "../core/game.ts";
import { times } from "../core/lists.ts";
import type { Actor, Participants, Presence, Seat } from "../core/participants.ts";
import { randomFrom } from "../core/random.ts";

/** Runs of the tiles stand in for familiar words, since the rules have no dictionary. */
export const TEST_WORDS = {
  familiarWords(tiles: string, longest: number) {
    const letters = randomFrom("words")
      .shuffled([...tiles])
      .join("");
    const runs = [...letters].flatMap((_, at) =>
      times(longest, (extra) => letters.slice(at, at + 1 + extra)),
    );
    return [...new Set(runs)].sort();
  },
  hostList: () => null,
};

/** Deals a game as a room would. */
export function dealt<T extends GameTypes>(
  game: Game<T>,
  options: T["options"],
  participants: Participants,
  seed: string,
  dictionary = TEST_WORDS,
): T["state"] {
  const ruleSet = ruleSetOf(game, options);
  const drawn = game.draws?.draw({ options, participants, seed, ruleSet }, dictionary);
  if (drawn && !drawn.ok) throw new Error(drawn.key);
  return game.setup(options, participants, seed, ruleSet, drawn?.value);
}

/** Freezes a value through and through, so that a rule that changes its input throws. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

export function throughJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** One game at a table, with its clock. Each action gives "ok", or the code of its refusal. */
export class TestGame<T extends GameTypes> {
  now = 0;
  events: T["event"][] = [];

  constructor(
    readonly game: Game<T>,
    public state: T["state"],
    public participants: Participants,
  ) {}

  get table(): T["table"] {
    return this.game.table(this.state);
  }

  get deadline() {
    return this.game.deadline(this.state);
  }

  get tally() {
    return this.game.result(this.state);
  }

  hand(seat: Seat): T["hand"] {
    return this.game.hand(this.state, seat);
  }

  feed(input: Input<T["move"]>) {
    const step = this.game.apply(frozen(this.state), frozen(input));
    if (!step.ok) return step.code;
    this.state = step.value.state;
    this.events.push(...step.value.events);
    return "ok";
  }

  move(by: Actor, move: T["move"], listed = true) {
    return this.feed({ kind: "move", at: this.now, by, move: this.game.move.parse(move), listed });
  }

  change(change: Partial<Participants>) {
    this.participants = { ...this.participants, ...change };
    return this.feed({ kind: "participants", at: this.now, participants: this.participants });
  }

  mark(seat: Seat, presence: Presence) {
    return this.change({ seats: this.participants.seats.with(seat, presence) });
  }

  end() {
    return this.feed({ kind: "end", at: this.now });
  }

  /** Waits for the next clock to run out. */
  timeOut() {
    if (this.deadline === null) throw new Error("No clock is running");
    this.now = Math.max(this.now, this.deadline);
    const answer = this.feed({ kind: "timeout", at: this.now });
    if (answer !== "ok") throw new Error(`A timeout that was due was refused: ${answer}`);
  }

  wait(ms: number) {
    const until = this.now + ms;
    while (this.deadline !== null && this.deadline <= until) this.timeOut();
    this.now = until;
  }
}

/** Who holds the auctioneer's role: nobody, somebody who does not play, or a seat. */
export function rolesOf(desk: "clock" | "neutral" | Seat): Participants["roles"] {
  return desk === "clock" ? {} : { auctioneer: desk };
}

export function participantsOf(players: number, desk: "clock" | "neutral" | Seat = "clock"): Participants {
  return { seats: Array(players).fill("here"), roles: rolesOf(desk) };
}
