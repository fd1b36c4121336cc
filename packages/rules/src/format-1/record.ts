// Format 1 records are read, and a new record keeps their fields, since programs rely on them.
import * as z from "zod/mini";
import type { Input } from "../core/game.ts";
import type { Participants } from "../core/participants.ts";
import { OPTIONS, RULE_SETS } from "./rule-sets.ts";

/** Format 1 calls the participants `company`, and has `desk` for the auctioneer's role. */
const companySchema = z.looseObject({ desk: z.unknown(), roles: z.optional(z.unknown()) });
const companyStepSchema = z.looseObject({ kind: z.literal("company"), company: companySchema });

function toCompany(participants: Participants): object {
  return { ...participants, desk: participants.roles.auctioneer ?? "clock" };
}

function fromCompany({ desk, ...company }: z.infer<typeof companySchema>): object {
  return { roles: desk === "clock" ? {} : { auctioneer: desk }, ...company };
}

function fromStep(step: unknown): unknown {
  const { data } = companyStepSchema.safeParse(step);
  return data ? { at: data.at, kind: "participants", participants: fromCompany(data.company) } : step;
}

const recordSchema = z.looseObject({
  company: companySchema,
  players: z.array(z.looseObject({})),
  auctioneer: z.nullable(z.string()),
  inputs: z.array(z.unknown()),
});

/** Format 1 names only those who began the game. */
function seatHistoryOf({ players, auctioneer, company }: z.infer<typeof recordSchema>): object {
  const isNeutral = auctioneer !== null && typeof company.desk !== "number";
  const everyone = isNeutral ? [...players, { name: auctioneer, bot: null }] : players;
  const seats = players.map((_, id) => ({ people: [id], reservedFor: [] }));
  const roles = auctioneer === null ? {} : { auctioneer: isNeutral ? players.length : company.desk };
  return {
    people: everyone.map((person, id) => ({ ...person, id })),
    seatings: [{ step: 0, at: 0, seats, roles }],
  };
}

/** Fills in whatever a record lacks of format 2. */
export const fromFormat1Record = z.pipe(
  recordSchema,
  z.transform((record): unknown => ({
    ruleSet: RULE_SETS.get(record.game),
    ...seatHistoryOf(record),
    ...record,
    participants: fromCompany(record.company),
    inputs: record.inputs.map(fromStep),
  })),
);

interface Written {
  readonly format: number;
  readonly game: string;
  readonly ruleSet: object;
  readonly options: object;
  readonly knownDeal?: object | undefined;
  readonly participants: Participants;
  readonly inputs: readonly Input<unknown>[];
}

/** The options as format 1 has them. Null if its timings differ, or a later house rule is on. */
function format1Options({ game, ruleSet, options }: Omit<Written, "participants" | "inputs">): object | null {
  const first = RULE_SETS.get(game);
  const used = new Map(Object.entries(ruleSet));
  const isSame = ([name, value]: [string, unknown]): boolean =>
    JSON.stringify(used.get(name)) === JSON.stringify(value);
  if (!first || !Object.entries(first).every(isSame)) return null;
  // The rule set has shown that the language is the first release's.
  const chosen = Object.entries(options).filter(([name]) => name !== "language");
  return chosen.some(([name, value]) => !OPTIONS.includes(name) && value !== false)
    ? null
    : Object.fromEntries(chosen.filter(([name]) => OPTIONS.includes(name)));
}

/** The one move of a player's that format 1 lacks. */
const hurrySchema = z.object({ type: z.literal("hurry") });

/** A game that the first release could have played says that it is of format 1, so that it replays there. */
export function toFormat1Record(
  { participants, inputs, ...record }: Written,
  playsUnder: (ruleSet: object) => boolean,
): object {
  const options = record.knownDeal ? null : format1Options(record);
  // Of format 1's moves only the auctioneer's have changed, so other games need no trial.
  const hasDesk = inputs.some((input) => input.kind === "move" && input.by === "auctioneer");
  const isHurried = inputs.some(
    (input) => input.kind === "move" && hurrySchema.safeParse(input.move).success,
  );
  const isFormat1 = options && !isHurried && (!hasDesk || playsUnder(RULE_SETS.get(record.game) ?? {}));
  return {
    ...record,
    ...(isFormat1 && { format: 1, options }),
    company: toCompany(participants),
    inputs: inputs.map((input) =>
      input.kind === "participants"
        ? { at: input.at, kind: "company", company: toCompany(input.participants) }
        : input,
    ),
  };
}

interface History {
  readonly people: readonly { readonly id: number; readonly name: string }[];
  readonly seatings: readonly { readonly roles: Readonly<Record<string, number | null>> }[];
}

export function format1People({ people, seatings }: History): { auctioneer: string | null } {
  return { auctioneer: people.find(({ id }) => id === seatings[0]?.roles.auctioneer)?.name ?? null };
}
