import { nth, type Seat } from "@going-once/rules";
import {
  type Hand,
  type LetterAuction,
  letterAuction,
  looseTiles,
  lotCount,
  progressOf,
  type Table,
  type Terms,
} from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { commaList } from "../../../i18n/format.ts";
import { classes } from "../../../ui/classes.ts";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import type { ReviewProps, SeatedPlayer } from "../../screens.ts";
import { Commission } from "../commissions/Commission.tsx";
import { printable } from "../meanings/printable.ts";
import type { Players } from "../props.ts";
import { TileRow } from "../TileRow.tsx";
import { goodsText } from "../wording.ts";
import { WordList } from "./WordList.tsx";

export function Moment({
  replay,
  players,
  seat,
  step,
}: ReviewProps<LetterAuction> & { step: number }): ReactElement {
  const state = nth(replay.states, step);
  const table = letterAuction.table(state);
  const hands = [...players.keys()].map((other) =>
    seat === null || seat === other ? letterAuction.hand(state, other) : null,
  );
  // Both sides hold a copy of an offer.
  const offers = hands.flatMap(
    (hand) =>
      hand?.offers.filter(({ status, from }) => status === "open" && (seat !== null || from === hand.seat)) ??
      [],
  );
  const toCome = seat === null ? state.deck : table.unsold;
  return (
    <>
      <Block table={table} players={players} />
      <div className="lr-bidders">
        {[...hands.entries()].map(([index, hand]) => (
          <Bidder key={index} seat={index} table={table} hand={hand} player={nth(players, index)} />
        ))}
      </div>
      {offers.length > 0 && (
        <ul className="column plain-list small" aria-label={t`Open offers`}>
          {offers.map((terms) => (
            <li key={`${terms.from} ${terms.to}`} className="well">
              <OfferText terms={terms} players={players} />
            </li>
          ))}
        </ul>
      )}
      {toCome !== "" && (
        <section className="lr-deck" aria-label={t`Unsold tiles`}>
          <h2 className="eyebrow">{seat === null ? t`The deck, in order` : t`Unsold, from A to Z`}</h2>
          <TileRow letters={toCome} />
        </section>
      )}
    </>
  );
}

function OfferText({ terms, players }: { terms: Terms; players: Players }): ReactElement {
  const sender = <PlayerName seat={terms.from} {...nth(players, terms.from)} />;
  const recipient = <PlayerName seat={terms.to} {...nth(players, terms.to)} />;
  const offered = goodsText(terms.give);
  const wanted = goodsText(terms.get);
  return (
    <Trans>
      {sender} offers {recipient} {offered} for {wanted}
    </Trans>
  );
}

/** What is on the auction block, or which phase it is instead. */
function Block({
  table: { phase, sales, options },
  players,
}: {
  table: Table;
  players: Players;
}): ReactElement {
  const last = sales.at(-1);
  const sold = phase.name === "between" && phase.canUndo && last ? { ...last, leader: last.seat } : null;
  const lot = phase.name === "lot" ? phase : sold;
  if (!lot) {
    const titles = {
      lot: "",
      between: t`Waiting for a lot`,
      words: t`Words and trades`,
      tally: t`The tally`,
    };
    return <p className="lr-block display">{titles[phase.name]}</p>;
  }
  const lotNumber = sales.length + (sold ? 0 : 1);
  const lots = lotCount(options);
  const price = lot.price !== null && <Tokens count={lot.price} />;
  const bidder = lot.leader !== null && <PlayerName seat={lot.leader} {...nth(players, lot.leader)} />;
  return (
    <div className="lr-block">
      <span className="plaque">
        <Trans>
          Lot {lotNumber} of {lots}
        </Trans>
      </span>
      <TileRow letters={lot.tiles} />
      <p className="lr-standing">
        {!price || !bidder ? (
          <span className="soft">{options.bidding === "sealed" ? t`Sealed bids` : t`No bid yet`}</span>
        ) : sold ? (
          <Trans>
            {price} paid by {bidder}
          </Trans>
        ) : (
          <Trans comment="The leading bid, and who made it">
            {price} from {bidder}
          </Trans>
        )}
      </p>
    </div>
  );
}

function stanceOf({ phase, options }: Table, seat: Seat, hand: Hand | null): string {
  if (phase.name === "words")
    return phase.done[seat] ? t({ message: "Done", context: "bidder's status" }) : "";
  if (phase.name !== "lot") return "";
  const stance = phase.bids[seat] ?? null;
  const maximum = hand?.maximum ?? null;
  if (options.bidding === "sealed" && stance === "sealed") {
    if (!hand) return t({ message: "Sealed", context: "bidder's status" });
    return maximum === null ? t`Sealed: pass` : t`Sealed: ${ph({ amount: maximum })}`;
  }
  const facts: string[] = [];
  if (typeof stance === "number")
    facts.push(t({ message: `Bid ${ph({ amount: stance })}`, context: "bidder's status" }));
  else if (stance) facts.push(t({ message: "Passed", context: "bidder's status" }));
  if (maximum !== null) facts.push(t`maximum ${maximum}`);
  return commaList(facts);
}

function Bidder({
  seat,
  table,
  hand,
  player,
}: {
  seat: Seat;
  table: Table;
  hand: Hand | null;
  player: SeatedPlayer;
}): ReactElement {
  const { phase } = table;
  const { tokens, tiles } = nth(table.bidders, seat);
  const words = phase.name === "tally" ? nth(phase.words, seat) : (hand?.words ?? []);
  const commissions = phase.name === "tally" ? nth(phase.commissions, seat) : (hand?.commissions ?? []);
  const unmade = progressOf(tiles, commissions, words).filter(({ word }) => !words.includes(word));
  const loose = looseTiles(tiles, words);
  return (
    <section
      className={classes("lr-bidder well", phase.name === "lot" && phase.leader === seat && "lit")}
      aria-label={player.name}
    >
      <p className="lr-bidder-head">
        <PlayerName seat={seat} {...player} />
        <span className="call small">{stanceOf(table, seat, hand)}</span>
        <Tokens count={tokens} />
      </p>
      {words.length > 0 && (
        <WordList language={table.rules.language} commissions={commissions} words={words} label={t`Words`} />
      )}
      {(loose !== "" || words.length === 0) && <TileRow letters={loose} />}
      {unmade.length > 0 && (
        <div>
          <p className="eyebrow">
            <Trans>Commissions</Trans>
          </p>
          <ul className="lr-commissions plain-list">
            {unmade.map((progress) => (
              <Commission key={progress.word} progress={progress} />
            ))}
          </ul>
        </div>
      )}
      {hand && hand.drafts.length > 0 && (
        <p className="soft small">
          <Trans>
            Drafts:{" "}
            {ph({ words: commaList(hand.drafts.map((word) => printable(word, table.rules.language))) })}
          </Trans>
        </p>
      )}
    </section>
  );
}
