// The auctioneer's lines: a pompous, kindly owl. He teases a price or a choice, and never a person.
import { t } from "@lingui/core/macro";
import type { Lines } from "../../shared/show/remarks.ts";

export type Kind = keyof typeof LINES;

export const LINES = {
  opening: [
    () => t`Good evening, collectors. Paddles up!`,
    () => t`Welcome to the saleroom. Every letter is guaranteed genuine.`,
    () => t`Settle down, please. We have an alphabet to sell.`,
    () => t`The doors are shut and the gavel is polished. Shall we?`,
  ],
  firstSale: [
    ({ name }) => t`First blood to ${name}. Politely, of course.`,
    ({ name }) => t`${name} opens the account.`,
    ({ name }) => t`And ${name} is a collector at last.`,
  ],
  war: [
    ({ name, rival }) => t`${name} and ${rival}! Neither will blink.`,
    ({ name, rival }) => t`A duel! ${name} against ${rival}, paddles at dawn.`,
    ({ name, rival }) => t`${rival}, I believe ${name} really wants this.`,
    ({ name }) => t`Do go on, ${name}. I am paid by the bid.`,
    () => t`Back and forth! My neck was made for this.`,
    ({ name, rival }) => t`Somebody fetch ${name} and ${rival} some water.`,
  ],
  allIn: [
    ({ name }) => t`${name} bids the whole purse!`,
    ({ name }) => t`That is every token ${name} has. Magnificent.`,
    ({ name }) => t`${name} is bidding the fare home.`,
  ],
  lateBid: [
    ({ name }) => t`${name}, just in time! The gavel was on its way down.`,
    ({ name }) => t`Ah! ${name} was only pretending to sleep.`,
    ({ name }) => t`A late paddle from ${name}. My poor heart.`,
    ({ name }) => t`Not so fast, says ${name}.`,
  ],
  record: [
    ({ amount }) => t`${amount}! A new record for this house.`,
    ({ amount, name }) => t`${name} pays ${amount}. I must sit down.`,
    ({ amount }) => t`${amount}, the highest yet. Somebody tell the newspapers.`,
    ({ amount, name }) => t`Another ceiling broken: ${amount} from ${name}.`,
    ({ amount }) => t`${amount}! My monocle has fallen out.`,
  ],
  steal: [
    ({ amount, name }) => t`Only ${amount}? ${name}, that is daylight robbery.`,
    ({ amount, name }) => t`${name} gets that for ${amount}. Was everyone else asleep?`,
    ({ name }) => t`A bargain for ${name}. Try to look humble.`,
    ({ amount }) => t`${amount}! The wood alone is worth more.`,
  ],
  gift: [
    ({ name }) => t`Free to a good home. Look after it, ${name}.`,
    ({ name }) => t`For nothing! Happy birthday, ${name}.`,
    ({ name }) => t`${name} pays not a token. I shall wrap it anyway.`,
  ],
  hoard: [
    ({ letter, name }) => t`A fourth ${letter}, ${name}? Opening a shop?`,
    ({ letter, name }) => t`That makes four. ${name} is very fond of ${letter}.`,
    ({ letter, name }) => t`If anyone needs the letter ${letter}, ${name} has plenty.`,
    ({ letter, name }) => t`Four of ${letter}! Leave some for the rest of us, ${name}.`,
  ],
  broke: [
    ({ name }) => t`${name} has spent the lot. No regrets!`,
    ({ name }) => t`An empty purse for ${name}, and a full heart.`,
    ({ name }) => t`That was the last token, ${name}. You may still bid nothing.`,
    ({ name }) => t`${name} will be walking home, but with lovely letters.`,
  ],
  comeback: [
    ({ name }) => t`${name} is back! I was about to send a search party.`,
    ({ name }) => t`Patience pays. ${name} strikes at last.`,
    ({ name }) => t`There you are, ${name}. We missed you.`,
    ({ name }) => t`${name} has been biding their time, it seems.`,
  ],
  streak: [
    ({ name }) => t`Three in a row for ${name}!`,
    ({ name }) => t`${name} again! Shall I just sell you the building?`,
    ({ name }) => t`Will nobody stop ${name}?`,
  ],
  rare: [
    ({ letter }) => t`The letter ${letter}. Difficult, but so distinguished.`,
    ({ letter }) => t`A genuine ${letter}! Barely used.`,
    ({ letter }) => t`Who is brave enough for ${letter}?`,
    ({ letter }) => t`The letter ${letter}, for the collector who has everything.`,
  ],
  lastCopy: [
    ({ letter }) => t`The very last ${letter}. Speak now!`,
    ({ letter }) => t`After this there is no more ${letter}. Think it over.`,
    ({ letter }) => t`Last chance for the letter ${letter}.`,
  ],
  vowels: [() => t`Nothing but vowels. Ooh, aah!`, () => t`All vowels. Ideal for singers.`],
  consonants: [
    () => t`Not a vowel in sight. Do not ask me to pronounce it.`,
    () => t`All consonants. Good solid bones for a word.`,
  ],
  halfway: [
    () => t`Halfway through. How are those purses?`,
    () => t`Half the sale is gone. Time to spend, perhaps?`,
  ],
  lastLot: [() => t`The last lot of the night. Now or never!`, () => t`One lot left. Make it a good fight.`],
  words: [
    () => t`Paddles down, thinking caps on.`,
    () => t`You bought them. Now spell something with them.`,
    () => t`The sale is over. Let us see some literature.`,
  ],
  trade: [
    ({ name, rival }) => t`${name} and ${rival} shake hands. And no commission for me.`,
    () => t`A deal! One of them will regret it.`,
    ({ name, rival }) => t`${rival} says yes to ${name}. How civilised.`,
    () => t`More private business. I saw nothing.`,
    () => t`Another trade. Who needs an auctioneer?`,
  ],
  firstDone: [
    ({ name }) => t`${name} is done already. Genius, or lunch?`,
    ({ name }) => t`${name} puts down the pen. No pressure, everyone.`,
  ],
  lastToFinish: [
    ({ name }) => t`Only ${name} is still at work. A masterpiece, surely.`,
    ({ name }) => t`Take your time, ${name}. We are all just looking at you.`,
  ],
  noTrades: [() => t`One letter short? Somebody here will sell it.`],
  fullRack: [({ amount, name }) => t`${name} has ${amount} tiles. I expect a novel.`],
  heldRare: [({ letter, name }) => t`What will ${name} do with that ${letter}? I can hardly wait.`],
  dearest: [({ amount, name }) => t`I am still thinking of the ${amount} that ${name} paid for one lot.`],
  fullPurse: [({ name }) => t`The fattest purse belongs to ${name}. Name your price, everyone.`],
  commissions: [() => t`Those secret commissions! Even I do not know them.`],
  musing: [
    () => t`One long word is worth more than two short ones.`,
    () => t`Stuck? Shuffle your tiles. It works on owls.`,
    () => t`Such concentration. I can hear the gears.`,
    () => t`A tile left over scores nothing. Find it a home.`,
    () => t`I once sold a Q with no U. We do not speak of it.`,
    () => t`Try the ending first, and work backwards.`,
  ],
} satisfies Lines<string>;
