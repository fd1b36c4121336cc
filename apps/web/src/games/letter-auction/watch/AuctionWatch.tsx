import { nth } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { nameOf } from "../../shared/names.ts";
import { Saleroom } from "../bidders/Saleroom.tsx";
import type { AuctionProps } from "../props.ts";
import { Aside } from "../remarks/Aside.tsx";
import { Stage } from "../stage/Stage.tsx";
import { useUndone } from "../stage/undone.ts";
import { waitingText } from "../stage/waiting.ts";
import "./Watch.css";

export function watchText(props: AuctionProps): string {
  const { phase, table, players } = props;
  if (phase.name === "between") return waitingText(props);
  if (table.options.bidding === "sealed") return t`Each bidder makes one secret bid.`;
  if (phase.leader === null) return t`The bidding is open.`;
  const name = nameOf(players, phase.leader);
  return nth(players, phase.leader).you ? t`The bid is with you.` : t`The bid is with ${name}.`;
}

/** The auction for someone with no part in it. */
export function AuctionWatch(props: AuctionProps): ReactElement {
  const undone = useUndone(props);
  return (
    <div className="la-watch">
      <div className="la-main">
        <Stage {...props} undone={undone}>
          <Aside {...props} />
        </Stage>
        <p className="la-status">{watchText(props)}</p>
      </div>
      <Saleroom table={props.table} players={props.players} />
    </div>
  );
}
