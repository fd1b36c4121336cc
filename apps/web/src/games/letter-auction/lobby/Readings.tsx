import { RULE_SET } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement } from "react";

/** How we play what the published rules leave open. */
export function Readings(): ReactElement[] {
  const seconds = RULE_SET.timeNotice / 1000;
  const topics = [
    {
      topic: t`The auction`,
      readings: [
        t`A first bid may be 0, so an empty purse can still win tiles.`,
        t`Priority belongs to whoever has the fewest tiles, then goes round the table. It takes a lot that nobody bids on.`,
        t`In a lot's opening seconds, equal bids go by priority, not by speed. Later, the first one stands.`,
        t`A pass can be taken back by bidding. Once nobody can or will beat the leader, the lot is sold at once.`,
        t`A secret maximum bids for you, one above your rival, up to your limit.`,
        t`In a game that ends on time, a bid on a lot that has run long does not start the call again.`,
        t`A sealed lot's opening is four times as long.`,
        t`When every purse is empty, or the auction is ended early, the rest is dealt out by priority.`,
        t`Ending the auction early first sells a lot that has a bid.`,
        t`Purses, racks and the letters still to come are public. Nobody knows their order.`,
        t`The usual purse is twice your share of the tiles, in points. A room seats 12 bidders.`,
      ],
    },
    {
      topic: t`The auctioneer`,
      readings: [
        t`They see no secret. They turn up the lots and make the calls, or leave either to the clock.`,
        t`One who does not play may undo the last sale, end the auction, rule on words and call time.`,
        t`The winner may take the gavel, hand it on, or let the clock sell. Of joint winners, whoever has held it least is asked.`,
        t`Bots count as people, but never hold the gavel.`,
      ],
    },
    {
      topic: t`Words and trades`,
      readings: [
        t`A word has two letters or more and counts once for you, though a rival may make it too.`,
        t`Words are secret until the tally, and free to break up.`,
        t`Commissions, and then drafts, that you have the tiles for become words when the auction ends.`,
        t`A trade goes through whole, on the terms shown. Selling a tile out of a word breaks the word.`,
        t`You may have one offer open to each player. Only you two see it, until it is accepted.`,
        t`Tokens from trades score like any others.`,
        t`Twice a game you may put a word to the table. The auctioneer rules, or else the others vote; a tie keeps it out.`,
        t`Words end when all are done, when the clock runs out, or ${plural(seconds, { one: "# second", other: "# seconds" })} after time is called.`,
        t`With no auctioneer to call time, a player may, once they and most of the people playing are done.`,
      ],
    },
  ];
  return topics.map(({ topic, readings }) => (
    <details key={topic}>
      <summary>{topic}</summary>
      <ul>
        {readings.map((reading) => (
          <li key={reading}>{reading}</li>
        ))}
      </ul>
    </details>
  ));
}
