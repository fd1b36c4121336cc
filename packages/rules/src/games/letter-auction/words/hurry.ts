import { nth } from "../../../core/lists.ts";
import type { Refusal } from "../../../core/message.ts";
import type { Seat } from "../../../core/participants.ts";
import { refuse } from "../model/messages.ts";
import type { Table, Words } from "../model/state.ts";

/** Where no neutral auctioneer can call time, a player who is done may, once most of the people are. */
export function whyNotHurry({ desk, options, bidders }: Table, words: Words, seat: Seat): Refusal | null {
  if (desk === "neutral") return refuse("not-the-auctioneer");
  if (options.clock === "none") return refuse("cannot-hurry.no-clocks");
  if (words.timeCalled) return refuse("time-already-called");
  // Bots are always quick, so they have no say.
  const people = [...bidders.keys()].filter((each) => nth(bidders, each).presence === "here");
  const done = people.filter((each) => words.done[each]);
  return done.includes(seat) && 2 * done.length > people.length ? null : refuse("cannot-hurry");
}
