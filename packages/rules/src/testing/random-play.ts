// Games played at random, with legal and illegal moves, and people coming and going.
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import type { Game, GameTypes, Input } from "../core/game.ts";
import { ruleSetOf } from "../core/game.ts";
import { nth } from "../core/lists.ts";
import type { Actor, Participants, Presence, Seat } from "../core/participants.ts";
import { type Random, randomFrom } from "../core/random.ts";
import { dealt, frozen, participantsOf, rolesOf, TEST_WORDS, TestGame, throughJson } from "./test-game.ts";

export function oneOf<Item>(dice: Random, items: readonly Item[]): Item {
  return nth(items, dice.below(items.length));
}

export interface Subject<T extends GameTypes> {
  readonly game: Game<T>;
  readonly options: fc.Arbitrary<Partial<T["options"]>>;
  /** A move that is near enough to the state to be legal fairly often. */
  anyMove(state: T["state"], dice: Random): { by: Actor; move: T["move"] };
  /** A legal move for a seat that is awaited, which brings the end nearer. */
  plainMove(table: T["table"], hand: T["hand"]): T["move"];
}

export interface Turn<T extends GameTypes> {
  readonly before: T["state"];
  readonly input: Input<T["move"]>;
  readonly after: T["state"];
}

const GAMES_A_CHECK = inject("full") ? 80 : 30;
const RANDOM_INPUTS = 150;
const MOST_INPUTS = 2000;
const PRESENCES: Presence[] = ["here", "here", "here", "here", "bot", "away", "empty"];

function anyInput<T extends GameTypes>(
  subject: Subject<T>,
  game: TestGame<T>,
  dice: Random,
): Input<T["move"]> {
  const roll = dice.below(400);
  const at = game.now + dice.below(600);
  if (roll === 0) return { kind: "end", at };
  if (roll < 30) return { kind: "timeout", at: Math.max(at, game.deadline ?? at) };
  if (roll < 35) return { kind: "timeout", at };
  if (roll >= 55)
    return { kind: "move", at, ...subject.anyMove(game.state, dice), listed: dice.below(3) > 0 };
  const seats = game.participants.seats.map(() => oneOf(dice, PRESENCES));
  return {
    kind: "participants",
    at,
    participants: { seats, roles: rolesOf(oneOf(dice, ["clock", "neutral", "neutral", 0] as const)) },
  };
}

/** What happens with nobody trying: the clocks run out, and with no clocks the players do the least. */
function plainInput<T extends GameTypes>(subject: Subject<T>, game: TestGame<T>): Input<T["move"]> {
  const { table, deadline, now } = game;
  if (deadline !== null) return { kind: "timeout", at: Math.max(now, deadline) };
  const by = game.participants.seats.findIndex((_, seat) => subject.game.awaits(table, game.hand(seat), now));
  if (by < 0) throw new Error("The game has no deadline, and awaits nobody");
  return { kind: "move", at: now, by, move: subject.plainMove(table, game.hand(by)) };
}

function playAtRandom<T extends GameTypes>(subject: Subject<T>, game: TestGame<T>, dice: Random): Turn<T>[] {
  const turns: Turn<T>[] = [];
  const calm: Participants = participantsOf(game.participants.seats.length);
  while (!game.tally && turns.length < MOST_INPUTS) {
    const before = game.state;
    let input: Input<T["move"]> = { kind: "participants", at: game.now, participants: calm };
    if (turns.length < RANDOM_INPUTS) input = anyInput(subject, game, dice);
    if (turns.length > RANDOM_INPUTS) input = plainInput(subject, game);
    game.now = input.at;
    game.feed(input);
    turns.push({ before, input, after: game.state });
  }
  return turns;
}

/** Checks many games. Every state and input is frozen, so a rule that changed one would throw. */
export function forRandomGames<T extends GameTypes>(
  subject: Subject<T>,
  check: (turns: Turn<T>[], deal: () => T["state"], dice: Random) => void,
) {
  const { game } = subject;
  const players = fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: game.mostSeats }));
  const holds = fc.property(subject.options, players, fc.nat(), (chosen, count, seed) => {
    const [options, participants] = frozen([
      game.resolve(chosen, count),
      participantsOf(count, "neutral"),
    ] as const);
    fc.pre(game.whyNotStart(options, participants) === null);
    const start = { options, participants, seed: `${seed}`, ruleSet: ruleSetOf(game, options) };
    fc.pre(game.draws?.draw(start, TEST_WORDS).ok ?? true);
    const deal = () => dealt(game, options, participants, start.seed);
    const dice = randomFrom(`dice ${seed}`);
    check(playAtRandom(subject, new TestGame(game, deal(), participants), dice), deal, dice);
  });
  fc.assert(holds, { seed: 1, numRuns: GAMES_A_CHECK, endOnFailure: true });
}

/** What is true of any game. */
export function testAnyGame<T extends GameTypes>(subject: Subject<T>) {
  const { game } = subject;

  test("every game ends, and then takes no more input", () => {
    forRandomGames(subject, (turns) => {
      const { input, after } = nth(turns, turns.length - 1);
      expect([game.result(after) === null, game.deadline(after)]).toEqual([false, null]);
      expect(game.apply(after, input)).toMatchObject({ code: "game-over" });
    });
  });

  test("a replay gives the same state, even one that is saved and loaded at every step", () => {
    forRandomGames(subject, (turns, deal) => {
      let state = deal();
      for (const { input, after } of turns) {
        const step = game.apply(throughJson(state), throughJson(input));
        if (step.ok) state = step.value.state;
        expect(JSON.stringify(state)).toBe(JSON.stringify(after));
      }
    });
  });
}

export interface Secret<T extends GameTypes> {
  /** The same turn, but for something that the viewer may not see. A null viewer has no seat. */
  twin(turn: Turn<T>, viewer: Seat | null, dice: Random): { before: T["state"]; input?: Input<T["move"]> };
  /** Whether the rules make the secret known when this happens. */
  shownBy(event: T["event"], before: T["state"]): boolean;
}

/** A viewer gets the same views, events and refusals from twins, until the rules show the secret. */
export function expectKept<T extends GameTypes>(subject: Subject<T>, secret: Secret<T>) {
  const { game } = subject;
  let twins = 0;
  forRandomGames(subject, (turns, _, dice) => {
    for (const turn of turns) {
      const { before, input } = turn;
      const actor = input.kind === "move" && input.by !== "auctioneer" ? input.by : null;
      const viewer = [actor, actor, 0, 1, null][dice.below(5)] ?? null;
      const view = (state: T["state"]) => [
        game.table(state),
        viewer === null ? null : game.hand(state, viewer),
      ];
      const watch = (state: T["state"], given: Input<T["move"]>) => {
        const step = game.apply(state, given);
        const refusal = step.ok || actor !== viewer ? null : step;
        const { state: after, events } = step.ok ? step.value : { state, events: [] };
        const shown = events.some((event) => secret.shownBy(event, state));
        return { shown, first: [view(state), refusal], next: [view(after), events, game.deadline(after)] };
      };
      const twin = secret.twin(turn, viewer, dice);
      if (JSON.stringify(twin.before) === JSON.stringify(before)) continue;
      twins++;
      const pair = [watch(before, input), watch(twin.before, twin.input ?? input)];
      const isShown = pair.some(({ shown }) => shown);
      const [one, other] = pair.map(({ first, next }) => JSON.stringify([first, isShown || next]));
      expect(other).toBe(one);
    }
  });
  expect(twins).toBeGreaterThan(2.5 * GAMES_A_CHECK);
}
