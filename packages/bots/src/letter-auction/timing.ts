// How long a bot takes over each move. Times are in ms.
import { type GameTime, nth } from "@going-once/rules";
import {
  callDue,
  type LetterAuction,
  type Lot,
  offersTo,
  type Words,
} from "@going-once/rules/letter-auction";
import type { Situation, Timing } from "../bot.ts";
import { between, type Range } from "../chance.ts";
import { CHARACTERS } from "./characters.ts";
import { waitsForPerson } from "./guided.ts";
import { haveAllLeft, peopleAt } from "./people.ts";

const GUIDED: Range = [1000, 1500];
/** When somebody is waiting for the bot. */
const PROMPT: Range = [500, 1100];
const BID: Range = [1000, 2000];
/** How long before a lot's opening ends a bot first bids, if a lone person is still reading it. */
const BEFORE_OPENING_ENDS: Range = [200, 1000];
/** How long they get where there is no clock. */
const READING: Range = [4500, 6000];
/** A late bidder sits out one lot in so many until "going once". */
const SNIPES_ONE_IN = 3;
const WORD: Range = [6000, 14_000];
/** Less time than this left, and a bot hurries to make its words and its trades. */
const LAST_MINUTE = 60_000;
/** How long a bot gives another bot to answer its offer. */
const PATIENCE: Range = [8000, 9000];

export function timing(situation: Situation<LetterAuction>): Timing | null {
  const { phase, options } = situation.table;
  if (options.guided) {
    const isWaiting = phase.name === "lot" && waitsForPerson(situation, phase);
    return isWaiting ? null : after(GUIDED, phase.name === "lot" ? `lot ${phase.id}` : phase.name, situation);
  }
  if (phase.name === "lot") return lotTiming(situation, phase);
  return phase.name === "words" ? wordsTiming(situation, phase) : null;
}

function after(range: Range, task: string, { now, seatSeed, table, hand }: Situation<LetterAuction>): Timing {
  // Seeded by the play and not by the time, which no two games share.
  const progress = table.phase.name === "lot" ? table.phase.price : hand.words.length;
  return { task, at: now + between(range, `${seatSeed} ${task} ${progress}`) };
}

function lotTiming(situation: Situation<LetterAuction>, lot: Lot): Timing {
  const { level, table, seatSeed } = situation;
  // A bot that raced a person, or the calls, would not answer the same play in the same way.
  const pace = table.isKnownDeal ? "usual" : CHARACTERS[level].pace;
  const task = `lot ${lot.id}`;
  if (pace === "early" || haveAllLeft(situation, lot)) return after(PROMPT, task, situation);
  const snipe = pace === "late" ? snipeTime(situation, lot) : null;
  if (snipe !== null) return { task, at: snipe };
  const usual = after(BID, task, situation);
  const [person, another] = peopleAt(table);
  const isReading = person !== undefined && another === undefined && lot.bids[person] === null;
  const waits = isReading || (pace === "late" && lot.openingEnds !== null);
  // An auctioneer who has begun to call will not wait.
  if (!waits || lot.call !== "open" || table.options.bidding === "sealed") return usual;
  if (lot.openingEnds === null) return lot.leader === null ? after(READING, task, situation) : usual;
  // Still within the opening, so that waiting costs the bot no tie.
  const late = lot.openingEnds - between(BEFORE_OPENING_ENDS, `${seatSeed} ${task}`);
  return { task, at: Math.max(late, usual.at) };
}

/** Just after "going once", on some lots. A bid so late loses a tie, and without commissions most lots tie. */
function snipeTime({ table, now, seatSeed }: Situation<LetterAuction>, lot: Lot): GameTime | null {
  const { commissions, bidding } = table.options;
  const seed = `${seatSeed} snipe ${lot.id}`;
  const due = callDue(table, lot);
  if (due === null || !commissions || bidding === "sealed" || between([1, SNIPES_ONE_IN], seed) > 1)
    return null;
  return (lot.call === "open" ? due : now) + between(PROMPT, seed);
}

function wordsTiming(situation: Situation<LetterAuction>, { until, done }: Words): Timing {
  const { table, hand, now } = situation;
  const isShort = until !== null && until - now < LAST_MINUTE;
  if (isShort || offersTo(hand).length > 0) return after(PROMPT, "words", situation);
  const asked = hand.offers.find(({ from, status }) => from === hand.seat && status === "open");
  if (asked && nth(table.bidders, asked.to).presence === "bot") return after(PATIENCE, "offer", situation);
  const people = peopleAt(table);
  const isHoldingUp = people.every((seat) => done[seat]);
  return after(isHoldingUp ? PROMPT : WORD, "words", situation);
}
