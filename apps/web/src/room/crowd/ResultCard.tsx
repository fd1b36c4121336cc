import { type CrowdHand, type CrowdResult, nth, type Seat, sum, type Tally } from "@going-once/rules";
import type { SeatView } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useId } from "react";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { announce } from "../speech/live-region.ts";
import { Duel } from "./Duel.tsx";
import { backingVerdict, rackVerdict } from "./verdicts.ts";
import "./ResultCard.css";

interface Props {
  yours: CrowdHand;
  result: CrowdResult;
  seats: readonly SeatView[];
  tally: Tally;
  /** The spectator's own. */
  name: string;
}

function companyText({ backers }: CrowdResult, seat: Seat): string | null {
  const [others, all] = [nth(backers, seat) - 1, sum(backers) - 1];
  if (all === 0) return null;
  return others === 0
    ? t`Nobody else did.`
    : plural(others, { one: "So did # other spectator.", other: "So did # other spectators." });
}

export default function ResultCard({ yours, result, seats, tally, name }: Props): ReactElement {
  const { backed, rack, outcome, words } = yours;
  const heading = useId();
  const backing = backed === null ? null : backingVerdict(nth(seats, backed).name, backed, tally);
  const challenge = rack === null ? null : rackVerdict(nth(seats, rack).name, outcome);
  const spoken = [challenge, backing].filter(Boolean).join(" ");
  useEffect(() => announce(spoken), [spoken]);

  const isRight = backed !== null && !tally.early && tally.winners.includes(backed);
  return (
    <section className="crowd-result paper framed rise" aria-labelledby={heading}>
      <h3 id={heading} className="eyebrow ruled">
        <Trans>You, in the crowd</Trans>
      </h3>
      {challenge && <p className="call crowd-verdict">{challenge}</p>}
      {rack !== null && outcome && (
        <Duel
          outcome={outcome}
          words={words}
          seat={rack}
          player={nth(seats, rack).name}
          bestFind={result.bestFind?.name === name ? result.bestFind.word : null}
        />
      )}
      {backed !== null && (
        <div className="crowd-backed well" data-right={isRight || undefined}>
          <SeatEmblem seat={backed} paddle />
          <p>
            <b>{backing}</b> <span className="soft small">{companyText(result, backed)}</span>
          </p>
        </div>
      )}
    </section>
  );
}
