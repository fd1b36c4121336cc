import { isGuided, nth, type Replay } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, type ReactNode, useCallback, useMemo, useRef } from "react";
import type { AskAnalysis, GameReview } from "../../games/screens.ts";
import { placeOfStep, stepsShown } from "../../games/shared/review/steps.ts";
import { prefersReducedMotion } from "../../ui/effects/motion.ts";
import { Seating } from "../../ui/icons/SeatEmblem.tsx";
import { BeatThisDeal, Comparison } from "./BeatThisDeal.tsx";
import { Outcome } from "./Outcome.tsx";
import { Proof } from "./Proof.tsx";
import { creditedPlayers, playersAt, sittersIn } from "./players.ts";
import { queryOf, usePosition } from "./position.ts";
import { Scrubber } from "./Scrubber.tsx";
import "./Review.css";

interface Props {
  replay: Replay;
  game: GameReview;
  analysis: AskAnalysis;
  /** Buttons to share or export the game. */
  /** Given the query string of the reader's place. */
  actions: (place: string) => ReactNode;
}

export function Review({ replay, game, analysis, actions }: Props): ReactElement {
  const [{ step: wanted, seat }, setPosition] = usePosition(replay);
  const slider = useRef<HTMLInputElement>(null);
  const stage = useRef<HTMLElement>(null);
  const players = useMemo(() => creditedPlayers(replay.record), [replay]);
  const view = useMemo(() => ({ replay, players, seat }), [replay, players, seat]);
  const viewAt = useCallback(
    (step: number) => ({ ...view, players: playersAt(view.replay.record, step) }),
    [view],
  );
  const steps = useMemo(
    () => stepsShown(replay, (step) => game.caption(viewAt(step), step)),
    [replay, game, viewAt],
  );
  const step = nth(steps, placeOfStep(steps, wanted));

  const goTo = useCallback(
    (to: number) => {
      setPosition({ step: to, seat });
      slider.current?.focus({ preventScroll: true });
      stage.current?.scrollIntoView({
        block: "nearest",
        behavior: prefersReducedMotion() ? "auto" : "smooth",
      });
    },
    [setPosition, seat],
  );
  // Memoised, so that scrubbing does not render the findings again.
  const findings = useMemo(
    () => <game.Findings {...view} analysis={analysis} goTo={goTo} />,
    [game, view, analysis, goTo],
  );

  const rival = replay.record.knownDeal?.rival;
  return (
    <Seating people={sittersIn(replay.record)}>
      <main className="review">
        <Outcome replay={replay} players={players} houseRules={game.houseRules(replay.record.options)}>
          {actions(queryOf({ step: wanted, seat }))}
        </Outcome>
        <section ref={stage} className="review-replay" aria-label={t`Replay`}>
          <Scrubber
            ref={slider}
            steps={steps}
            step={step}
            caption={(step > 0 && game.caption(viewAt(step), step)) || t`The game begins.`}
            onStep={(next) => setPosition({ step: next, seat })}
          />
          <div className="review-moment felt">
            <label className="review-viewer">
              <span className="eyebrow">
                <Trans>Show</Trans>
              </span>
              <select
                value={seat ?? ""}
                onChange={({ target: { value } }) =>
                  setPosition({ step: wanted, seat: value === "" ? null : Number(value) })
                }
              >
                <option value="">
                  <Trans>Every secret</Trans>
                </option>
                {[...players.entries()].map(([index, { name }]) => (
                  <option key={index} value={index}>
                    <Trans>What {name} saw</Trans>
                  </option>
                ))}
              </select>
            </label>
            <game.Moment {...viewAt(step)} step={step} />
          </div>
        </section>
        <div className="review-findings column">
          {rival && <Comparison id={replay.record.id} rival={rival} />}
          {findings}
          <BeatThisDeal record={replay.record} />
          {!isGuided(replay.record.options) && <Proof record={replay.record} />}
        </div>
      </main>
    </Seating>
  );
}
