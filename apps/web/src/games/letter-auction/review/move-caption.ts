import { type MoveInput, nth, type Seat } from "@going-once/rules";
import { type Move, type State, wordScore } from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import { nameOf } from "../../shared/names.ts";
import { printable } from "../meanings/printable.ts";
import type { Players } from "../props.ts";
import { goodsText } from "../wording.ts";

interface MoveCaption {
  readonly text: string;
  /** Left out when everyone sees it. */
  readonly seenBy?: readonly Seat[];
}

/** A caption for the part of a move that no public event reports. */
export function moveCaption(
  { by, move }: MoveInput<Move>,
  { table, hands }: State,
  players: Players,
): MoveCaption | null {
  if (move.type === "hold")
    return { text: move.held ? t`The auctioneer holds the clock.` : t`The auctioneer restarts the clock.` };
  if (move.type === "pace") return { text: t`The auctioneer changes what is left to the clock.` };
  if (typeof by !== "number") return null;
  const sealed = table.options.bidding === "sealed";
  const name = nameOf(players, by);
  const word = "word" in move ? printable(move.word, table.rules.language) : "";
  const secret = (text: string, ...others: Seat[]): MoveCaption => ({ text, seenBy: [by, ...others] });
  switch (move.type) {
    case "bid":
      return sealed ? secret(t`${name} writes down ${ph({ amount: move.amount })}.`) : null;
    case "pass":
      return sealed ? secret(t`${name} writes down a pass.`) : null;
    case "maximum":
      return secret(t`${name} leaves a maximum of ${ph({ amount: move.amount })}.`);
    case "draft":
      return secret(t`${name} drafts ${word}.`);
    case "word":
      return secret(
        t`${name} makes ${word}, for ${ph({ score: wordScore(move.word, nth(hands, by).commissions) })}.`,
      );
    case "break":
      return secret(t`${name} breaks up ${word}.`);
    case "offer": {
      const recipient = nameOf(players, move.to);
      const offered = goodsText(move.give);
      const wanted = goodsText(move.get);
      return secret(t`${name} offers ${recipient} ${offered} for ${wanted}.`, move.to);
    }
    case "decline": {
      const sender = nameOf(players, move.from);
      return secret(t`${name} declines the offer from ${sender}.`, move.from);
    }
    case "withdraw": {
      const recipient = nameOf(players, move.to);
      return secret(t`${name} withdraws the offer to ${recipient}.`, move.to);
    }
    case "vote":
      return { text: move.allow ? t`${name} votes for the word.` : t`${name} votes against the word.` };
    default:
      return null;
  }
}
