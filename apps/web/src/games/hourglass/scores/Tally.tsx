import type { Hourglass, Majority } from "@going-once/rules/hourglass";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { PlayingCard } from "../../../look/PlayingCard.tsx";
import { play } from "../../../look/sound.ts";
import { useFit } from "../../fit.ts";
import type { SeatedPlayer, TallyProps } from "../../screens.ts";
import { does, gain, nameOf } from "../wording.ts";
import { Ledger } from "./Ledger.tsx";
import { standingOf } from "./standing.ts";
import "./Tally.css";

const SLOWEST_STEP = 900;
const LONGEST_COUNT = 12_000;

function verdictOn({ number, scorers }: Majority, players: readonly SeatedPlayer[]): string {
  const [only, ...others] = scorers;
  if (only === undefined) return "A tie: nobody scores it.";
  if (others.length === 0) return `${does(players, only, "score")} ${gain(number)}.`;
  return `${scorers.map((seat) => nameOf(players, seat)).join(", ")} tie: ${gain(number)} each`;
}

/** Counts from the worst number to the best, so that the winner shows last. */
export function Tally({ table, players, skip, onCounted, tv }: TallyProps<Hourglass>): ReactElement {
  const { numbers } = standingOf(table);
  const held = numbers.filter(({ leaders }) => leaders.length > 0);
  const [step, setStep] = useState(0);
  const counting = skip ? undefined : held[step];
  const done = counting === undefined;
  const finish = useEffectEvent(onCounted);
  const root = useRef<HTMLDivElement>(null);
  useFit(root, "[data-tv]", String(done));
  const tally = done && table.phase.name === "tally" ? table.phase.tally : undefined;

  useEffect(() => {
    if (done) return finish();
    play("card");
    const timer = setTimeout(() => setStep(step + 1), Math.min(SLOWEST_STEP, LONGEST_COUNT / held.length));
    return () => clearTimeout(timer);
  }, [done, step, held.length]);

  return (
    <div ref={root} className="hg-tally-room">
      <div className="hg-tally paper" data-tv={tv || undefined}>
        <p className="hg-tally-call">
          {counting ? (
            <>
              <PlayingCard key={counting.number} value={counting.number} flipIn />
              <span className="call">{verdictOn(counting, players)}</span>
            </>
          ) : (
            <span className="soft small">
              Whoever holds the most of a number scores it once.
              {table.options.tiesScoreNothing ? " A tie scores for nobody." : " A tie scores for all in it."}{" "}
              A hollow number scored nothing.
            </span>
          )}
        </p>
        <Ledger
          numbers={numbers}
          players={players}
          counted={counting?.number ?? Number.POSITIVE_INFINITY}
          tally={tally}
        />
      </div>
    </div>
  );
}
