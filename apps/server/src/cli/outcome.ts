// A finished game, as `simulate` and `replay` print it.
import { type BotLevel, GAMES, type GameId, nth, type Tally } from "@going-once/rules";

export interface Finished {
  readonly game: GameId;
  readonly seed: string;
  readonly players: readonly { readonly name?: string; readonly bot: BotLevel | null }[];
  readonly state: unknown;
  readonly tally: Tally;
}

export function outcomeLine({ game, seed, players, state, tally }: Finished): string {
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
  });
}

export function outcomeTable({ game, players, state, tally }: Finished): string {
  const held = GAMES[game].summary(state).players;
  const rows = players.map(({ name, bot }, seat) => [
    String(seat + 1),
    name === undefined ? String(bot) : `${name}${bot ? ` (${bot} bot)` : ""}`,
    `${nth(tally.scores, seat)}${tally.winners.includes(seat) ? " (winner)" : ""}`,
    ...Object.values(nth(held, seat)).map((value) => [value].flat().join(" ") || "none"),
  ]);
  return columns([["seat", "player", "score", ...Object.keys(nth(held, 0))], ...rows]);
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
