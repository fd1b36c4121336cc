// A finished game, as `simulate` and `replay` print it.
import { GAMES, type GameId, type KnownDeal, nth, type Tally } from "@going-once/rules";
import * as z from "zod/mini";

const commissionSchema = z.object({ word: z.string(), made: z.boolean(), bonus: z.number() });

export interface Finished {
  readonly game: GameId;
  readonly seed: string;
  readonly players: readonly { readonly name?: string; readonly bot: string | null }[];
  readonly state: unknown;
  readonly tally: Tally;
  readonly knownDeal?: KnownDeal | undefined;
}

export function outcomeLine({ game, seed, players, state, tally, knownDeal }: Finished): string {
  const summary = GAMES[game].summary(state);
  return JSON.stringify({
    game,
    ...summary,
    players: summary.players.map((held, seat) => ({
      ...nth(players, seat),
      ...held,
      score: nth(tally.scores, seat),
      winner: tally.winners.includes(seat),
    })),
    early: tally.early,
    seed,
    knownDeal,
  });
}

export function outcomeTable({ game, players, state, tally }: Finished): string {
  const held = GAMES[game].summary(state).players.map((player) => new Map(Object.entries(player)));
  const hasCommissions = held.some((player) => cellOf(player.get("commissions") ?? []) !== "");
  const facts = [...nth(held, 0).keys()].filter((fact) => hasCommissions || fact !== "commissions");
  const rows = players.map(({ name, bot }, seat) => [
    String(seat + 1),
    name === undefined ? String(bot) : `${name}${bot ? ` (${bot} bot)` : ""}`,
    `${nth(tally.scores, seat)}${tally.winners.includes(seat) ? " (winner)" : ""}`,
    ...facts.map((fact) => cellOf(nth(held, seat).get(fact)) || "none"),
  ]);
  return columns([["seat", "player", "score", ...facts], ...rows]);
}

function cellOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(cellOf).join(" ");
  const commission = commissionSchema.safeParse(value).data;
  return commission
    ? `${commission.word} (${commission.made ? `+${commission.bonus}` : "missed"})`
    : String(value);
}

export function columns(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printable));
  const width = (column: number): number => Math.max(...cells.map((row) => row[column]?.length ?? 0));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(width(at))).join("  ");
  return cells.map((row) => line(row).trimEnd()).join("\n");
}

/** Text from a file must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, " ");
}
