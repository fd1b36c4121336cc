// Plays stored inputs through the rules, under the match's own rule set.
import * as z from "zod/mini";
import type { Input, Step } from "../core/game.ts";
import type { Message, Refusal } from "../core/message.ts";
import { firstProblem } from "../core/problem.ts";
import { accept, type Result } from "../core/result.ts";
import { whole } from "../core/schemas.ts";
import { GAMES } from "../games/registry.ts";
import { type Header, participantsSchema, setUpGame } from "./header.ts";
import { message, refuse } from "./messages.ts";

const inputSchema = z.discriminatedUnion("kind", [
  z.object({
    at: whole,
    kind: z.literal("move"),
    by: z.union([z.string(), whole]),
    move: z.unknown(),
    listed: z.optional(z.boolean()),
    person: z.optional(whole),
  }),
  z.object({ at: whole, kind: z.literal("participants"), participants: participantsSchema }),
  z.object({ at: whole, kind: z.literal("timeout") }),
  z.object({ at: whole, kind: z.literal("end") }),
]);

export interface Played {
  readonly inputs: readonly Input<unknown>[];
  readonly state: unknown;
}

/** A refusal names the first step that is damaged or against the rules. `onStep` is first given the deal. */
export function playSteps(
  header: Header,
  steps: readonly unknown[],
  onStep?: (step: Step<unknown, unknown>) => void,
): Result<Played> {
  return playStepsFrom(header, setUpGame(header), steps, onStep);
}

export function playStepsFrom(
  header: Header,
  start: unknown,
  steps: readonly unknown[],
  onStep?: (step: Step<unknown, unknown>) => void,
): Result<Played> {
  let state = start;
  onStep?.({ state, events: [] });
  const inputs: Input<unknown>[] = [];
  for (const raw of steps) {
    const input = parseStep(header, raw, inputs);
    if (!input.ok) return input;
    const step = GAMES[header.game].apply(state, input.value);
    if (!step.ok) return refuse("bad-step.illegal", { step: inputs.length + 1, why: step });
    inputs.push(input.value);
    state = step.value.state;
    onStep?.(step.value);
  }
  return accept({ inputs, state });
}

function parseStep(header: Header, raw: unknown, earlier: readonly Input<unknown>[]): Result<Input<unknown>> {
  const damaged = (why: string | Message): Refusal =>
    refuse("bad-step.damaged", { step: earlier.length + 1, why });
  const parsed = inputSchema.safeParse(raw);
  if (!parsed.success) return damaged(firstProblem(parsed.error));
  const input = parsed.data;
  const game = GAMES[header.game];
  const seats = header.participants.seats.length;
  if (input.at < (earlier.at(-1)?.at ?? 0)) return damaged(message("why.earlier"));
  if (input.kind === "participants" && input.participants.seats.length !== seats)
    return damaged(message("why.seats-change"));
  if (input.kind !== "move") return accept(input);
  const { by } = input;
  const isActor = typeof by === "number" ? by < seats : game.roles.some(({ id }) => id === by);
  if (!isActor) return damaged(message("why.no-such-seat", { seat: by }));
  const move = game.move.safeParse(input.move);
  return move.success ? accept({ ...input, move: move.data }) : damaged(firstProblem(move.error));
}
