// What this player has chosen, and the moves that taps make.

import {
  awaits,
  type Card,
  type Hand,
  type Hourglass,
  type StackIndex,
  type Table,
  type TurnMove,
  whyNot,
} from "@going-once/rules/hourglass";
import { ph, t } from "@lingui/core/macro";
import { useRef, useState } from "react";
import * as z from "zod/mini";
import { readStored, writeStored } from "../../../device/storage.ts";
import { worded } from "../../../i18n/worded.ts";
import type { TableProps } from "../../screens.ts";
import { turnId } from "../pace/beats.ts";
import { optimisticPlay } from "../pace/optimistic.ts";
import type { Shown } from "../pace/shown.ts";

/** A card to play, or a stack to pick on one turn. */
const choiceSchema = z.union([z.string(), z.object({ turn: z.int(), stack: z.int() })]);
type Choice = z.infer<typeof choiceSchema> | undefined;

export interface TurnControls {
  readonly table: Table;
  readonly hand: Hand | null;
  /** The game waits for this player, who has not moved yet. */
  readonly mine: boolean;
  /** A team-mate makes the move, and this player only suggests one. */
  readonly advising: boolean;
  /** A move is on its way. */
  readonly sent: boolean;
  readonly card: Card | null;
  readonly stack: StackIndex | null;
  /** Why the last tap did nothing. `count` goes up with each such tap. */
  readonly error: { readonly text: string; readonly count: number } | null;
  chooseCard(card: Card): void;
  chooseStack(stack: StackIndex): void;
}

export function useTurn(props: TableProps<Hourglass>, shown: Shown): TurnControls {
  const key = `${props.storageKey}:choice`;
  const [choice, setChoice] = useState<Choice>(() => readStored(key, choiceSchema));
  const [error, setError] = useState<{ text: string; count: number; turn: number } | null>(null);
  const sending = useRef<number | null>(null);

  const turn = turnId(shown.table);
  // The next round's hand waits until the screen has reached its deal.
  const dealt = shown.table.round === props.table.round;
  const held = props.hand && (dealt ? props.hand : { ...props.hand, cards: [], memory: null });
  const move = props.pending.find((pending) => pending.type !== "back" && pending.turn === turn);
  const [table, hand] =
    held && move?.type === "play" ? optimisticPlay(shown.table, held, move) : [shown.table, held];
  const mine = hand !== null && shown.current && !move && awaits(table, hand);
  const card = hand?.cards.find((one) => one === choice) ?? null;
  const marked = typeof choice === "object" && choice.turn === turn ? choice.stack : null;

  function choose(next: Choice): void {
    setChoice(next);
    setError(null);
    writeStored(key, next);
  }

  function reject(text: string, at: number): void {
    setError({ text, count: (error?.count ?? 0) + 1, turn: at });
    props.say(text, "error");
  }

  async function make(next: TurnMove): Promise<void> {
    const chosen = choice;
    sending.current = next.turn;
    // Cleared at once, so that device storage never holds a card that was played face down.
    choose(undefined);
    const answer = await props.send(next);
    if (sending.current === next.turn) sending.current = null;
    if (!answer.ok) setChoice((since) => since ?? chosen);
  }

  function chooseStack(stack: StackIndex): void {
    if (!hand || turn === null || !mine || sending.current === turn) return;
    const next: TurnMove | null =
      table.phase.name === "pick"
        ? { type: "pick", turn, stack }
        : card && { type: "play", turn, card, stack };
    const refusal = next && whyNot(table, hand, next);
    if (!next) reject(t`Choose a card first.`, turn);
    else if (refusal) reject(worded(refusal), turn);
    else if (next.type === "play" || marked === stack || props.advising) void make(next);
    else {
      // A pick takes two taps, so that a double tap on the last play cannot make it.
      choose({ turn, stack });
      props.say(t`Stack ${ph({ stack: stack + 1 })} chosen. Choose it again to take it.`, "error");
    }
  }

  return {
    table,
    hand,
    mine,
    advising: props.advising ?? false,
    sent: move !== undefined,
    card,
    stack: move?.type === "pick" ? move.stack : marked,
    error: error?.turn === turn ? error : null,
    chooseCard: (next) => choose(next === card ? undefined : next),
    chooseStack,
  };
}
