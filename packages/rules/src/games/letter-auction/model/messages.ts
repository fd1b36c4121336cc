import { defineMessages } from "../../../core/message.ts";

/** @public */
export const MESSAGES = defineMessages("letter-auction", {
  "game-over": "The game is over.",
  "not-due": "No clock has run out.",
  "not-a-bidder": "The auctioneer does not play in this game.",
  "not-the-auctioneer": "Only the auctioneer can do that.",
  "neutral-only": "An auctioneer who plays only turns up the lots.",
  "no-such-seat": "There is no such player.",

  "lot-closed": "That letter was already sold.",
  "lot-not-up": "That lot is not up yet.",
  "too-few-tokens": "You do not have that many tokens.",
  "bid-too-low": "The price is already {price}.",
  "bid-too-low.own": "You have already bid {price}.",
  "already-leading": "You already lead.",
  "already-passed": "You have already passed.",
  "already-sealed": "Your answer for this lot is already in.",
  "no-maximum": "There are no maxima with sealed bids.",
  "not-spoken": "This game does not take spoken bids.",

  "already-up": "That lot has already been turned up.",
  "stale-call": "The bidding has moved on since that call.",
  "too-soon": "Leave a second between calls.",
  "no-undo.bid": "Only the latest bid can be taken back, and only if you entered it.",
  "no-undo": "That sale can no longer be undone.",
  "auction-over": "The auction is over.",
  "no-change": "That is already so.",

  "not-words-yet": "Words and trades begin after the auction.",
  "word-too-short": "A word has two letters or more.",
  "not-in-dictionary": "{word} is not in the dictionary.",
  "word-repeated": "You already have that word.",
  "tiles-lacking": "You do not have the tiles for that.",
  "tiles-lacking.word": "You have no loose {letters} for {word}.",
  "no-such-word": "You do not have that word.",
  "too-many-drafts": "That is as many drafts as you can keep. Drop one first.",
  "time-already-called": "Time has already been called.",
  "cannot-hurry": "You can call time once you, and more than half of the people playing, are done.",
  "cannot-hurry.no-clocks": "This game has no clocks, so everyone takes the time that they need.",

  "empty-offer": "An offer needs at least one tile.",
  "crossed-offer": "An offer cannot have tokens, or the same letter, on both sides.",
  "they-lack": "The other player does not have that much to give.",
  "seat-empty": "That player has left the game.",
  "offer-gone": "That offer has been changed or is no longer open.",
  "offer-repeated": "That offer is already open.",

  "in-dictionary": "That word is already allowed.",
  "no-appeals-left":
    "You have put {count, plural, one {a word} =2 {two words} other {# words}} to the table already.",
  "already-appealed": "That word has already been put to the table.",
  "appeal-closed": "That word has already been decided.",
  "not-a-voter": "You have no vote on that word.",
  "already-voted": "You have already voted.",

  "cannot-start.too-few": "Letter Auction needs two people or more. Invite a friend, or add a bot.",
  "cannot-start.too-many": "Letter Auction seats {most} bidders, and {count} want to play.",
  "cannot-start.spoken": "Spoken bids need an auctioneer who does not play, and two bidders or more.",
  "cannot-start.guided": "The guided game is for one person and one bot.",
  "cannot-start.commissions":
    "These tiles spell too few words of the dictionary to deal commissions. Use more tiles or more words, or switch commissions off.",
  "cannot-start.lesson-long-list":
    "A lesson has {most} words at most, and this list has more. Use a shorter list, or switch lesson words off.",
  "cannot-start.lesson-long-words":
    "Every lesson word is too long for this many bidders. Add words of {most} letters or fewer.",
  "cannot-start.lesson-no-words":
    "No word on the list can be played here: each is rude, or has a letter with no tile. Change the list, or switch lesson words off.",

  "gavel-taken": "{person} takes the gavel.",
  "gavel-to-clock": "The clock takes the gavel.",

  name: "Letter Auction",
  class: "Class",
  classic: "Classic",
  party: "Party",
  quick: "Quick",
});

export const { message, refuse } = MESSAGES;
