import { lazy, type ReactElement, Suspense, useRef } from "react";
import { withMessages } from "../../registry.ts";
import { Bidding } from "../bidding/Bidding.tsx";
import { Desk } from "../desk/Desk.tsx";
import { WordsDesk } from "../desk/WordsDesk.tsx";
import type { Props } from "../props.ts";
import { useCommentary } from "../speech/commentary.ts";
import { AuctionWatch } from "../watch/AuctionWatch.tsx";
import { WordsWatch } from "../watch/WordsWatch.tsx";
import { WordBuilding } from "../words/WordBuilding.tsx";
import { useFocusFallback } from "./focus.ts";
import { useOnScreenKeyboard } from "./keyboard.ts";
import "./Table.css";

const RackChallenge = lazy(() => withMessages(() => import("../crowd/RackChallenge.tsx"), ["crowd"]));

function Screen(props: Props): ReactElement | null {
  const { table, hand, auctioneer, crowd } = props;
  const { phase } = table;
  const atDesk = auctioneer?.you === true && table.desk === "neutral";
  if (phase.name === "tally") return null;
  if (phase.name === "words") {
    if (hand) return <WordBuilding {...props} hand={hand} phase={phase} />;
    if (atDesk) return <WordsDesk {...props} phase={phase} />;
    const watching = <WordsWatch {...props} phase={phase} />;
    return (
      <Suspense fallback={watching}>
        {crowd ? <RackChallenge {...props} crowd={crowd} phase={phase} /> : watching}
      </Suspense>
    );
  }
  if (hand) return <Bidding {...props} hand={hand} phase={phase} />;
  return atDesk ? <Desk {...props} phase={phase} /> : <AuctionWatch {...props} phase={phase} />;
}

export function Table(props: Props): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useCommentary(props);
  useFocusFallback(root);
  useOnScreenKeyboard(root);
  return (
    <div ref={root} className="la-room">
      <div className="la" tabIndex={-1}>
        <Screen {...props} />
      </div>
    </div>
  );
}
