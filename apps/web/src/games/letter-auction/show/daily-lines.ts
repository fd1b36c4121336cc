import { nth, type Seat } from "@going-once/rules";
import { type Table, wordsScore } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { endOf } from "./result.ts";

/** A square for each lot and a star for each commission: how the game went, with none of its letters. */
export function dailyLines(table: Table, seat: Seat, best: number | null): string[] {
  const ended = endOf(table);
  const [words, commissions] = [nth(ended.words, seat), nth(ended.commissions, seat)];
  const made = commissions.filter(({ word }) => words.includes(word)).length;
  const stars = "★".repeat(made).padEnd(commissions.length, "☆");
  const percent = best ? Math.floor((100 * wordsScore(words, commissions)) / best) : null;
  return [
    table.sales.map((sale) => (sale.seat === seat ? "🟨" : "⬛")).join(""),
    percent === null ? stars : `${stars} · ${t`${percent}% of my best words`}`,
  ].filter(Boolean);
}
