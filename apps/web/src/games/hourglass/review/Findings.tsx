import { nth } from "@going-once/rules";
import type { Hourglass } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useMemo } from "react";
import { signed } from "../../../i18n/format.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import { PlayingCard } from "../../../ui/pieces/PlayingCard.tsx";
import type { FindingsProps, SeatedPlayer } from "../../screens.ts";
import { Finding } from "../../shared/review/Finding.tsx";
import { face, gain, ordinal } from "../wording.ts";
import { type PickReview, reviewPicks, scoresByRound } from "./findings.ts";
import { ScoreChart } from "./ScoreChart.tsx";
import { Spread } from "./Spread.tsx";
import "../../shared/review/table.css";

export function Findings({ replay: { states }, players, goTo }: FindingsProps<Hourglass>): ReactElement {
  const picks = useMemo(() => reviewPicks(states), [states]);
  const rounds = scoresByRound(nth(states, states.length - 1));
  if (picks.length === 0) {
    return (
      <Finding title={t`The picks`}>
        <p>
          <Trans>The game ended before any stack was picked.</Trans>
        </p>
      </Finding>
    );
  }
  return (
    <>
      <Finding title={t`Scores by round`}>
        <ScoreChart rounds={rounds} players={players} />
      </Finding>
      <Finding title={t`The picks`}>
        <p className="soft small">
          <Trans>
            What each stack held, from its starter, with the emblem of whoever laid each card; a blue bar
            marks one laid face down. <b>Then</b> is what a stack and the bid would have added to the picker’s
            score at that moment. <b>Final</b> is their final score, had they swapped with whoever took it and
            nothing else changed.
          </Trans>
        </p>
        {[...rounds.keys()].slice(1).map((round) => (
          <details key={round} className="hg-round-review" open={round === 1}>
            <summary>
              <Trans>Round {round}</Trans>
            </summary>
            {picks
              .filter(({ pick }) => pick.round === round)
              .map((review, place) => (
                <Picked key={review.pick.seat} review={review} place={place} players={players} goTo={goTo} />
              ))}
          </details>
        ))}
      </Finding>
    </>
  );
}

interface PickedProps {
  review: PickReview;
  place: number;
  players: readonly SeatedPlayer[];
  goTo: (step: number) => void;
}

function comparisonText(missed: number, stack: number, choices: number): string {
  if (missed > 0) return t`Stack ${stack} would have ended ${missed} higher.`;
  return choices === 1 ? t`The last stack: no choice.` : t`No other stack would have ended higher.`;
}

function Picked({ review: { pick, pile, choices, step }, place, players, goTo }: PickedProps): ReactElement {
  const player = nth(players, pick.seat);
  const { name } = player;
  const { round } = pick;
  const taken = pick.stack + 1;
  const position = ordinal(place + 1);
  const best = Math.max(...choices.map(({ final }) => final));
  const missed = best - (choices.find(({ stack }) => stack === pick.stack)?.final ?? best);
  const better = choices.find(({ final }) => final === best)?.stack ?? pick.stack;
  return (
    <article className="hg-picked" aria-label={t`${name}’s pick in round ${round}`}>
      <h3 className="review-subject">
        <PlayerName seat={pick.seat} {...player} />
        <span className="soft small">
          <Trans>
            {position}, took stack {taken}
          </Trans>
        </span>
      </h3>
      <div className="hg-pile-row">
        <Spread label={t`What stack ${taken} held`} pile={pile} players={players} />
        <span className="soft small">
          <Trans context="label of the card that was bid">bid</Trans>
        </span>
        <PlayingCard {...face(pick.bid)} />
      </div>
      <table className="review-table" aria-label={t`Choices for ${name}’s pick in round ${round}`}>
        <tbody>
          <tr>
            <th scope="row">
              <Trans>Stack</Trans>
            </th>
            {choices.map(({ stack }) => (
              <th key={stack} scope="col" data-taken={stack === pick.stack || undefined}>
                {stack + 1}
                {stack === pick.stack && (
                  <Icon
                    name="check"
                    label={t({ message: "taken", comment: "Marks the stack that was picked" })}
                  />
                )}
              </th>
            ))}
          </tr>
          {(["change", "final"] as const).map((figure) => (
            <tr key={figure}>
              <th scope="row">
                {figure === "change"
                  ? t({ message: "Then", context: "score of a pick" })
                  : t({ message: "Final", context: "score of a pick" })}
              </th>
              {choices.map((choice) => (
                <td key={choice.stack} data-taken={choice.stack === pick.stack || undefined}>
                  {figure === "change" ? gain(choice.change) : signed(choice.final)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hg-verdict small">
        <span className={missed > 0 ? "bad" : "soft"}>
          {comparisonText(missed, better + 1, choices.length)}
        </span>
        <Button icon="eye" aria-label={t`Show ${name}’s pick in round ${round}`} onClick={() => goTo(step)}>
          <Trans>Show</Trans>
        </Button>
      </p>
    </article>
  );
}
