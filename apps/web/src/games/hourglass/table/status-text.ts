import { nth } from "@going-once/rules";
import { type Move, numberOf } from "@going-once/rules/hourglass";
import { ph, t } from "@lingui/core/macro";
import { signed } from "../../../i18n/format.ts";
import type { SeatedPlayer } from "../../screens.ts";
import { nameOf } from "../../shared/names.ts";
import type { Beat } from "../pace/beats.ts";
import type { TurnControls } from "./turn.ts";

function promptText({ table, hand, card: chosen, stack: marked }: TurnControls): string {
  if (table.phase.name === "pick") {
    if (marked === null) return t`Your pick: choose a stack.`;
    const stack = marked + 1;
    return t`Choose stack ${stack} again to take it.`;
  }
  const kept = hand?.cards.filter((other) => other !== chosen) ?? [];
  if (chosen === null) {
    return kept.length === 2 ? t`Your turn: play one card, and bid the other.` : t`Your turn: choose a card.`;
  }
  const card = signed(numberOf(chosen));
  if (kept.length !== 1) return t`Choose a stack for your ${card}.`;
  const bid = signed(numberOf(nth(kept, 0)));
  return t`Choose a stack for your ${card}. You will bid ${bid}.`;
}

function adviceText({ table, card }: TurnControls): string {
  if (table.phase.name === "pick") return t`Your team picks: suggest a stack.`;
  return card === null ? t`Your team’s turn: suggest a card.` : t`Suggest a stack for that card.`;
}

export function suggestionText(move: Move): string {
  if (move.type === "back") return "";
  const stack = move.stack + 1;
  if (move.type === "pick") return t`Stack ${stack}?`;
  const card = signed(numberOf(move.card));
  return t({
    message: `${card} on ${stack}?`,
    comment: "A team-mate suggests a card, and its stack's number. Keep it short",
  });
}

/** Says what is happening, and what to do. */
export function statusText(turn: TurnControls, beat: Beat | null, players: readonly SeatedPlayer[]): string {
  const { phase } = turn.table;
  if (turn.mine) return turn.error?.text ?? (turn.advising ? adviceText : promptText)(turn);
  if (beat?.event.type === "picked") {
    const { seat } = beat.event;
    const name = nameOf(players, seat);
    const stack = beat.event.stack + 1;
    return nth(players, seat).you ? t`You take stack ${stack}.` : t`${name} takes stack ${stack}.`;
  }
  if (phase.name === "tally") return t`The sand has run out.`;
  if (turn.sent)
    return turn.stack === null ? t`Card played.` : t`You take stack ${ph({ stack: turn.stack + 1 })}.`;
  const { you } = nth(players, phase.turn.seat);
  const name = nameOf(players, phase.turn.seat);
  if (beat?.event.type === "bids")
    return you ? t`Bids up! You pick first.` : t`Bids up! ${name} picks first.`;
  if (you) return t`You are next.`;
  return phase.name === "play" ? t`${name} is playing a card.` : t`${name} is picking a stack.`;
}
