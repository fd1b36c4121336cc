// One person among bots, on a test server.
import { replay } from "@going-once/rules";
import { unwrap } from "./unwrap.ts";

export const DAILY = { game: "letter-auction", solo: "daily", date: "2026-03-29" };

export async function openSolo(server, choices) {
  const { code, token } = unwrap(await server.api.openRoom({ name: "Ann", ...choices }));
  return server.connect(code, token);
}

/** Ends the game if it is still on, and gives its record as anyone can fetch it. */
export async function recordOf(server, host) {
  const { tally, number } = host.seen.room.match;
  if (!tally) await host.send({ type: "end", match: number });
  return unwrap(replay(unwrap(await server.api.game(host.seen.room.match.review))));
}

/** Leaves one maximum on each lot, after `pause` milliseconds, and makes no word. */
export async function playAuction(server, person, pause) {
  const hasBid = new Set();
  while (!person.seen.room.match.tally) {
    const { table, hand } = person.seen;
    const { phase } = table;
    if (phase.name === "lot" && !hasBid.has(phase.id)) {
      hasBid.add(phase.id);
      await server.advance(pause);
      const amount = Math.min(table.bidders[hand.seat].tokens, 12 + 9 * (phase.id % 3));
      await person.move({ type: "maximum", lot: phase.id, amount });
    } else if (phase.name === "words" && !phase.done[hand.seat]) {
      await person.move({ type: "done", done: true });
    }
    await server.advance(250);
  }
}
