import type { Move } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";

/** A bid as a question to one's team. It is the label of the button that suggests it, too. */
export function suggestionText(move: Pick<Move, "type"> & { readonly amount?: number }): string {
  const { amount } = move;
  if (amount === undefined) return t({ message: "Pass?", comment: "A team-mate suggests not bidding" });
  return move.type === "maximum"
    ? t({ message: `Max ${amount}?`, comment: "A team-mate suggests a secret maximum" })
    : t({ message: `Bid ${amount}?`, comment: "A team-mate suggests a bid" });
}
