import { nth, type Seat } from "@going-once/rules";
import type { LetterAuction, Move } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import type { ReviewProps } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import { inputAt, roomCaptions } from "../../shared/review/steps.ts";
import { eventCaption } from "./event-caption.ts";
import { moveCaption } from "./move-caption.ts";

export function caption({ replay, players, seat }: ReviewProps<LetterAuction>, step: number): string | null {
  const input = inputAt<Move>(replay, step);
  const move = input.kind === "move" ? moveCaption(input, nth(replay.states, step), players) : null;
  const seen = move && (seat === null || (move.seenBy?.includes(seat) ?? true)) ? [move.text] : [];
  const events = nth(replay.events, step - 1).flatMap((event) => [
    eventCaption(event, players, nth(replay.states, step).table.rules.language),
    ...(event.type === "bid" ? raiseCaption({ replay, players, seat }, step, event) : []),
  ]);
  const room = roomCaptions(replay, step, (who) => nameOf(players, who));
  return [...room, ...seen, ...events].join(" ") || null;
}

/** A maximum answers a bid with no move or event of its own. */
function raiseCaption(
  { replay, players }: ReviewProps<LetterAuction>,
  step: number,
  bid: { seat: Seat; amount: number },
): string[] {
  const { phase, sales } = nth(replay.states, step).table;
  const isSold = nth(replay.events, step - 1).some(({ type }) => type === "sold");
  const lead = isSold ? sales.at(-1) : phase.name === "lot" && { seat: phase.leader, price: phase.price };
  if (!lead || lead.seat === null || lead.seat === bid.seat) return [];
  const [name, price] = [nameOf(players, lead.seat), lead.price ?? 0];
  return [
    price === bid.amount
      ? t`${name} keeps the lead at ${price}.`
      : t`${name}’s maximum answers with ${price}.`,
  ];
}
