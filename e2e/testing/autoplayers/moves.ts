// What a test's player does next, from what they can see.
import { chooseMove } from "@going-once/bots";
import { defaultDictionary } from "@going-once/words";

/** One time in `bound`. */
export const oneIn = (random, bound) => random.below(bound) === 0;

export const isInTeam = (seen) => seen?.room.match?.seats[seen.hand?.seat]?.people.length > 1;

/** A pupil's mistake, which is kept for the teacher: the rack as it lies. */
const guess = ({ table, hand }) => ({ type: "draft", word: table.bidders[hand.seat].tiles.padEnd(2, "Q") });

/** Bots seldom trade in a short game, so these players haggle at random. */
function haggle({ table, hand }, random) {
  const offer = hand.offers.find(({ to, status }) => to === hand.seat && status === "open");
  if (offer) return { type: oneIn(random, 4) ? "decline" : "accept", from: offer.from, offer: offer.id };
  const to = random.below(table.bidders.length);
  const tile = table.bidders[to].tiles[0];
  if (table.phase.done[hand.seat] || to === hand.seat || !tile || oneIn(random, 2)) return null;
  return { type: "offer", to, give: { tiles: "", tokens: random.below(2) }, get: { tiles: tile, tokens: 0 } };
}

/** A move in the running game, or null. */
export function nextMove(seen, now, random) {
  const { room, table, hand, you } = seen;
  const { phase } = table;
  if (phase.name === "between" && room.match.auctioneer === you) return { type: "turn-up", lot: phase.next };
  if (!hand) return null;
  if (table.players?.[hand.seat].away) return { type: "back" };
  if (room.isClass && phase.name === "lot" && oneIn(random, 8)) return guess(seen);
  const question = { game: room.match.game, level: "random", table, hand, seen: null, now };
  return (
    (phase.name === "words" && haggle(seen, random)) ||
    chooseMove({ ...question, seed: String(random.below(1e9)) }, defaultDictionary())
  );
}
