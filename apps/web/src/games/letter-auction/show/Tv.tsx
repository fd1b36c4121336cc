import { isAuction, type LetterAuction } from "@going-once/rules/letter-auction";
import { type ReactElement, useRef } from "react";
import type { TvProps } from "../../screens.ts";
import { useFit } from "../../shared/fit.ts";
import { Saleroom } from "../bidders/Saleroom.tsx";
import Auctioneer from "../remarks/Auctioneer.tsx";
import { useCommentary } from "../speech/commentary.ts";
import { Stage } from "../stage/Stage.tsx";
import { useUndone } from "../stage/undone.ts";
import { watchText } from "../watch/AuctionWatch.tsx";
import { usePhaseShown } from "./sold.ts";
import { TvWords, wordsText } from "./TvWords.tsx";
import "../table/Table.css";
import "./Tv.css";

export function Tv(props: TvProps<LetterAuction>): ReactElement {
  const { table, players } = props;
  const { sales, trades, appeals } = table;
  const phase = usePhaseShown(props);
  const root = useRef<HTMLDivElement>(null);
  const undone = useUndone(props);
  useCommentary(props);
  const done = phase.name === "words" && phase.done;
  const contents = JSON.stringify([
    done,
    sales.length,
    trades.length,
    appeals,
    players,
    phase.name === "lot" && phase.bids,
  ]);
  useFit(root, ".la-side, .la-racks", contents);
  useFit(root, ".la-tv-news", contents);
  return (
    <div ref={root} className="la la-tv" data-phase={isAuction(phase) ? "auction" : "words"}>
      {isAuction(phase) && (
        <>
          <Stage {...props} phase={phase} undone={undone} />
          <Saleroom table={table} players={players} />
        </>
      )}
      {phase.name === "words" && <TvWords {...props} phase={phase} />}
      <div className="la-tv-voice">
        <Auctioneer {...props} idle={isAuction(phase) ? watchText({ ...props, phase }) : wordsText()} />
      </div>
    </div>
  );
}
