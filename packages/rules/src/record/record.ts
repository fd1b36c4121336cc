// A finished game as one JSON object: stored for its review, and exported as a file.
import * as z from "zod/mini";
import type { Input, Step, Tally } from "../core/game.ts";
import { times } from "../core/lists.ts";
import { firstProblem } from "../core/problem.ts";
import { accept, type Result } from "../core/result.ts";
import { format1People, fromFormat1Record, toFormat1Record } from "../format-1/record.ts";
import { GAMES } from "../games/registry.ts";
import { checkHeader, type Header, headerSchema } from "./header.ts";
import { message, refuse } from "./messages.ts";
import { creditedPlayer, type SeatHistory, seatHistorySchema } from "./seat-history.ts";
import { playSteps } from "./steps.ts";

const RECORD_FORMAT = 2;

export interface GameRecord extends Header, SeatHistory {
  readonly inputs: readonly Input<unknown>[];
  readonly scores: readonly number[];
}

export interface Replay {
  readonly record: GameRecord;
  /** The state as dealt, then the state after each input. */
  readonly states: readonly unknown[];
  /** What everyone saw happen at each input. */
  readonly events: readonly (readonly unknown[])[];
  readonly tally: Tally;
}

const version = z.int().check(z.minimum(1));
const versionsSchema = z.looseObject({ format: version, rules: version });

const recordSchema = z.extend(headerSchema, {
  ...seatHistorySchema.shape,
  inputs: z.array(z.unknown()),
  scores: z.array(z.int()),
});

/** The fields of a record that hold names. */
export function makeRecordNames(history: SeatHistory): object {
  const players = times(history.seatings[0]?.seats.length ?? 0, (seat) => creditedPlayer(history, seat));
  return {
    players,
    ...format1People(history),
    people: history.people,
    ...(history.teams && { teams: history.teams }),
  };
}

const peopleSchema = z.looseObject({ people: z.optional(seatHistorySchema.shape.people) });

/** A stored record with newer names, from `makeRecordNames`. Null if either is damaged. */
export function withRecordNames(record: unknown, names: unknown): object | null {
  const [file, newer] = [peopleSchema.safeParse(record).data, peopleSchema.safeParse(names).data];
  if (!file || !newer) return null;
  const people = file.people?.map((person) => newer.people?.find(({ id }) => id === person.id) ?? person);
  return { ...file, ...newer, people };
}

const stepsSchema = z.looseObject({ inputs: z.array(z.record(z.string(), z.unknown())) });

/** Parsing would put `inputs` first, and a record is served with its fields in their stored order. */
const isRecord = (json: unknown): json is z.infer<typeof stepsSchema> => stepsSchema.safeParse(json).success;

/**
 * A stored record as anyone may read it: only a teacher's report says which of a team's people made a move.
 * Null if it is damaged.
 */
export function publicRecord(record: unknown): object | null {
  if (!isRecord(record)) return null;
  return { ...record, inputs: record.inputs.map(({ person: _, ...step }) => step) };
}

export function makeRecordFile(record: GameRecord): object {
  const versions = { format: RECORD_FORMAT, rules: record.ruleSet.version };
  return toFormat1Record({ ...versions, ...record, ...makeRecordNames(record) }, (ruleSet) =>
    playsUnder(record, ruleSet),
  );
}

/** Whether the same inputs lead to the same scores under another rule set. */
function playsUnder(record: GameRecord, other: object): boolean {
  const game = GAMES[record.game];
  const played = playSteps({ ...record, ruleSet: game.storedRules.parse(other) }, record.inputs);
  return played.ok && game.result(played.value.state)?.scores.join() === record.scores.join();
}

/** Checks a record from outside, of any format, but for its steps. */
export function readRecord(json: unknown): Result<Omit<GameRecord, "inputs"> & { steps: unknown[] }> {
  const versions = versionsSchema.safeParse(json);
  if (!versions.success) return refuse("not-a-game");
  const newestRules = Math.max(...Object.values(GAMES).map(({ rules }) => rules.version));
  if (versions.data.format > RECORD_FORMAT || versions.data.rules > newestRules)
    return refuse("newer-format");
  const parsed = z.pipe(fromFormat1Record, recordSchema).safeParse(versions.data);
  if (!parsed.success) return refuse("bad-header", { why: firstProblem(parsed.error) });

  const { inputs: steps, scores, people, seatings, teams, ...stored } = parsed.data;
  const seats = stored.participants.seats.length;
  if (seatings.length === 0 || seatings.some((seating) => seating.seats.length !== seats))
    return refuse("bad-header", { why: message("why.seats-differ") });
  const header = checkHeader(stored);
  if (!header.ok) return header;
  return accept({ ...header.value, people, seatings, ...(teams && { teams }), steps, scores });
}

/** Checks a record from outside, of any format, and plays it through the rules. */
export function replay(json: unknown): Result<Replay> {
  const read = readRecord(json);
  if (!read.ok) return read;
  const { steps, scores, ...stored } = read.value;
  const taken: Step<unknown, unknown>[] = [];
  const played = playSteps(stored, steps, (step) => taken.push(step));
  if (!played.ok) return played;

  const { inputs, state } = played.value;
  const tally = GAMES[stored.game].result(state);
  if (!tally) return refuse("bad-step.missing", { step: inputs.length + 1 });
  if (tally.scores.join() !== scores.join())
    return refuse("bad-tally", { scored: tally.scores.join(), recorded: scores.join() });
  const [states, events] = [taken.map((step) => step.state), taken.slice(1).map((step) => step.events)];
  return accept({ record: { ...stored, inputs, scores }, states, events, tally });
}
