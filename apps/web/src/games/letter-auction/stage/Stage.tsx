import { type GameTime, nth } from "@going-once/rules";
import {
  type Between,
  callDue,
  type Lot,
  lotCount,
  type Sale,
  type Table,
  turnUpDue,
} from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { CountdownBar } from "../../../ui/pieces/Countdown.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import { Tile } from "../../../ui/pieces/Tile.tsx";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import { nameOf } from "../../shared/names.ts";
import type { Players } from "../props.ts";
import { TileRow } from "../TileRow.tsx";
import { LastSale } from "./LastSale.tsx";
import "./Stage.css";

interface Props {
  table: Table;
  phase: Lot | Between;
  players: Players;
  now: () => GameTime;
  running: boolean;
  /** A sale that was undone since the last one that stands. */
  undone?: Sale | null;
  /** What the lot would do for the bidder who is looking. */
  use?: { readonly needed: string; readonly text: string; readonly tone: string } | null;
  /** Goes under the lot. */
  children?: ReactNode;
}

/** Set smaller when it is long, so that it takes the same room in every language. */
function Fitted({ text }: { text: string }): ReactElement {
  return (
    <span className="la-fitted" style={{ "--length": text.length } as CSSProperties}>
      {text}
    </span>
  );
}

function callText(table: Table, lot: Lot): string {
  if (lot.call !== "open") return lot.call === "once" ? t`Going once…` : t`Going twice…`;
  if (lot.held && table.desk === "neutral") return t({ message: "Held", context: "lot" });
  if (table.options.bidding === "sealed") return t`Sealed bids`;
  return lot.price === null
    ? t`What am I bid?`
    : t({ message: "Any more?", comment: "The auctioneer asks for higher bids" });
}

function CurrentBid({ table, lot, players }: { table: Table; lot: Lot; players: Players }): ReactElement {
  const sealed = lot.bids.filter((stance) => stance === "sealed").length;
  const bidders = lot.bids.length;
  const noPrice =
    table.options.bidding === "sealed"
      ? t({ message: `${sealed} of ${bidders} in`, comment: "How many sealed bids have been made" })
      : t`No bids`;
  const priority = nth(lot.priority, 0);
  const name = nameOf(players, priority);
  return (
    <>
      <p key={lot.price} className="la-price pop" data-none={lot.price === null || undefined}>
        {lot.price === null ? <Fitted text={noPrice} /> : <Tokens count={lot.price} />}
      </p>
      <p className="la-leader">
        {lot.leader === null ? (
          !table.options.guided && (
            <span className="soft">
              {nth(players, priority).you ? t`Ties go to you` : t`Ties go to ${name}`}
            </span>
          )
        ) : (
          <PlayerName seat={lot.leader} {...nth(players, lot.leader)} />
        )}
      </p>
      <p key={lot.call} className="la-call call pop" data-call={lot.call}>
        <Fitted text={callText(table, lot)} />
      </p>
    </>
  );
}

function Sold({ sale, players }: { sale: Sale; players: Players }): ReactElement {
  return (
    <>
      <p className="la-price">
        <Tokens count={sale.price} />
      </p>
      <p className="la-leader">
        <PlayerName seat={sale.seat} {...nth(players, sale.seat)} />
      </p>
      <p className="la-call">
        <span className="stamp">
          <Trans context="lot">Sold</Trans>
        </span>
      </p>
    </>
  );
}

/** The lot, its price, its leader and the call. */
export function Stage({ table, phase, players, now, running, undone, use, children }: Props): ReactElement {
  const lot = phase.name === "lot" ? phase : null;
  const justSold = phase.name === "between" && phase.canUndo ? table.sales.at(-1) : undefined;
  const due = phase.name === "lot" ? callDue(table, phase) : turnUpDue(table, phase);
  const { lotSize } = table.options;
  const lotNumber = table.sales.length + (justSold ? 0 : 1);
  const lots = lotCount(table.options);
  const tiles = lot?.tiles ?? justSold?.tiles;
  return (
    <section className="la-stage felt rimmed" aria-label={t`The lot`}>
      <div className="la-stage-top">
        <h2 className="plaque">
          <Trans>
            Lot {lotNumber} of {lots}
          </Trans>
        </h2>
        <LastSale sales={table.sales} players={players} undone={undone ?? null} quiet={Boolean(justSold)} />
      </div>
      <div className="la-block">
        <figure
          aria-label={t({ message: "On the block", comment: "The tiles that are for sale now" })}
          className="la-lot"
          style={{ "--lot-size": lotSize } as CSSProperties}
        >
          {tiles ? (
            <TileRow key={lot?.id} letters={tiles} lit={use?.needed} className={lot ? "pop" : ""} />
          ) : (
            <Tile letter={null} />
          )}
          {use && (
            <p key={use.text} className="la-flag pop" data-tone={use.tone}>
              <Fitted text={use.text} />
            </p>
          )}
        </figure>
        <div className="la-standing">
          {lot && <CurrentBid table={table} lot={lot} players={players} />}
          {justSold && <Sold sale={justSold} players={players} />}
          {!tiles && <p className="la-call call">{undone ? t`To be sold afresh` : t`Coming up…`}</p>}
        </div>
      </div>
      {children}
      <div className="la-clock">
        {due !== null && (
          <CountdownBar remainingMs={due - now()} totalMs={due - phase.since} running={running} />
        )}
      </div>
    </section>
  );
}
