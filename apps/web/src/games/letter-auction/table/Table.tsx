import { lazy, type ReactElement, Suspense, useRef } from "react";
import { Loading } from "../../../ui/layout/Loading.tsx";
import { withMessages } from "../../registry.ts";
import { Bidding } from "../bidding/Bidding.tsx";
import type { Props } from "../props.ts";
import { useCommentary } from "../speech/commentary.ts";
import { AuctionWatch } from "../watch/AuctionWatch.tsx";
import { WordsWatch } from "../watch/WordsWatch.tsx";
import { WordBuilding } from "../words/WordBuilding.tsx";
import { useFocusFallback } from "./focus.ts";
import { useOnScreenKeyboard } from "./keyboard.ts";
import "./Table.css";

const AtDesk = lazy(() => withMessages(() => import("../desk/AtDesk.tsx"), ["letter-desk"]));
const RackChallenge = lazy(() => withMessages(() => import("../crowd/RackChallenge.tsx"), ["crowd"]));

function Screen(props: Props): ReactElement | null {
  const { table, hand, auctioneer, crowd } = props;
  const { phase } = table;
  if (phase.name === "tally") return null;
  if (auctioneer?.you && table.desk === "neutral") {
    return (
      <Suspense fallback={<Loading />}>
        <AtDesk {...props} />
      </Suspense>
    );
  }
  if (phase.name === "words") {
    if (hand) return <WordBuilding {...props} hand={hand} phase={phase} />;
    const watching = <WordsWatch {...props} phase={phase} />;
    return (
      <Suspense fallback={watching}>
        {crowd ? <RackChallenge {...props} crowd={crowd} phase={phase} /> : watching}
      </Suspense>
    );
  }
  if (hand) return <Bidding {...props} hand={hand} phase={phase} />;
  return <AuctionWatch {...props} phase={phase} />;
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
