import { nth, type Seat, times } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { SeatedPlayer } from "../../games/screens.ts";
import { useSeatColours } from "../../ui/icons/SeatEmblem.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { Standings } from "./Standings.tsx";
import type { Script } from "./script.tsx";
import "./Finale.css";

interface Props {
  script: Script;
  at: number;
  players: readonly SeatedPlayer[];
  winners: readonly Seat[];
  /** The host's control. It goes at the top, far from where "Play again" appears. */
  children?: ReactNode;
}

const CONFETTI = 40;
const LONG_CAPTION = 100;

function Confetti({ seats }: { seats: number }): ReactElement {
  const colourOf = useSeatColours();
  return (
    <div className="finale-confetti" aria-hidden="true">
      {times(CONFETTI, (piece) => {
        // Steps that share no factor scatter the pieces evenly.
        const scatter = { left: `${(piece * 37) % 98}%`, animationDelay: `${((piece * 13) % 17) / 11}s` };
        return <i key={piece} style={{ ...scatter, background: colourOf(piece % seats) }} />;
      })}
    </div>
  );
}

/** One step at centre stage, beside the scores so far. */
export function Finale({ script: { steps, crowning }, at, players, winners, children }: Props): ReactElement {
  const { heading, seats, picture, caption, scores } = nth(steps, at);
  const [seat, ...others] = seats;
  const isCrowned = at >= crowning;
  return (
    <section className="finale" aria-label={t`Finale`} style={{ "--seats": players.length } as CSSProperties}>
      {children && <div className="finale-skip">{children}</div>}
      <div className="finale-stage felt rimmed">
        {at === crowning && <Confetti seats={players.length} />}
        <div className="finale-step">
          <h2 key={heading} className="plaque pop">
            {heading}
          </h2>
          <p key={seat ?? "nobody"} className="finale-who rise">
            {!isCrowned && seat !== undefined && others.length === 0 && (
              <PlayerName seat={seat} {...nth(players, seat)} away={false} />
            )}
          </p>
          <div key={`picture ${at}`} className="finale-picture" aria-hidden="true">
            {picture}
          </div>
          <p
            key={`caption ${at}`}
            className="finale-caption call"
            data-long={(typeof caption === "string" && caption.length > LONG_CAPTION) || undefined}
          >
            {caption}
          </p>
        </div>
      </div>
      <Standings
        players={players}
        scores={scores}
        lit={at === crowning ? winners : seats}
        winners={isCrowned ? winners : []}
      />
    </section>
  );
}
