import type { Event } from "@going-once/rules/letter-auction";
import { msg, ph, t } from "@lingui/core/macro";
import { i18n } from "#i18n";
import { nameOf } from "../../shared/names.ts";
import { printable } from "../meanings/printable.ts";
import type { Players } from "../props.ts";
import { goodsText, spelled } from "../wording.ts";

const CALLS = { open: msg`Bidding is open again.`, once: msg`Going once…`, twice: msg`Going twice…` };

export function eventCaption(event: Event, players: Players, language: string): string {
  const name = "seat" in event ? nameOf(players, event.seat) : "";
  const word = "word" in event ? printable(event.word, language) : "";
  switch (event.type) {
    case "lot":
      return t`Up next: ${ph({ letters: spelled(event.tiles) })}.`;
    case "bid":
      return t`${name} bids ${ph({ amount: event.amount })}.`;
    case "pass":
      return t`${name} passes.`;
    case "sealed":
      return t`${name} seals an envelope.`;
    case "call":
      return i18n._(CALLS[event.call]);
    case "sold": {
      const letters = spelled(event.tiles);
      const { price } = event;
      return t`${letters} sold to ${name} for ${price}.`;
    }
    case "taken-back":
      return t`The auctioneer takes that bid back.`;
    case "undone":
      return t`The sale of ${ph({ letters: spelled(event.tiles) })} to ${name} is undone.`;
    case "dealt":
      return t`The unsold tiles are dealt out.`;
    case "trade": {
      const sender = nameOf(players, event.from);
      const recipient = nameOf(players, event.to);
      const offered = goodsText(event.give);
      const wanted = goodsText(event.get);
      return t`${sender} trades ${offered} to ${recipient} for ${wanted}.`;
    }
    case "done":
      return event.done ? t`${name} is done.` : t`${name} is not done after all.`;
    case "appeal":
      return t`${name} puts ${word} to the table.`;
    case "ruling":
      return event.allowed ? t`${word} is allowed.` : t`${word} is refused.`;
    case "words":
      return t`Time for words and trades.`;
    case "time-called":
      return t`Time is called.`;
    case "tally":
      return t`The game is over.`;
  }
}
