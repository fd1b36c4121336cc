import { nth } from "@going-once/rules";
import { type BriefingView, type MatchView, seatOf, takesPart } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ComponentProps, ReactElement } from "react";
import { listOf } from "../../i18n/format.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { CountdownRing } from "../../ui/pieces/Countdown.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { useRoom } from "../state/context.ts";

const MOST_NAMED = 2;

interface Props {
  match: MatchView;
  briefing: BriefingView;
  countdown: ComponentProps<typeof CountdownRing>;
}

/** The foot of a briefing: who is ready, and how long the rest have. */
export function ReadyCheck({ match, briefing: { ready, awaited }, countdown }: Props): ReactElement {
  const { you, isHost, pending, nameOf, act } = useRoom();
  const isAsked = awaited.includes(you) && !pending.some(({ type }) => type === "ready");
  const others = awaited.filter((id) => id !== you);
  const names = listOf(others.map(nameOf));
  const count = others.length;
  // A team is ready when all of its people are.
  const sitters = new Map<number | "auctioneer", number[]>();
  for (const id of [...ready, ...awaited].sort((a, b) => a - b)) {
    const seat = seatOf(match, id) ?? "auctioneer";
    sitters.set(seat, [...(sitters.get(seat) ?? []), id]);
  }

  function status(): string {
    if (isAsked) return t`We begin when all are ready.`;
    if (count === 0) return t`Here we go.`;
    return count <= MOST_NAMED ? t`Waiting for ${names}.` : plural(count, { other: "Waiting for # people." });
  }

  return (
    <section className="ready-check wood" aria-label={t`Ready check`}>
      <ul className="ready-people plain-list">
        {[...sitters].map(([seat, people]) => {
          const isReady = people.every((id) => ready.includes(id));
          const name = seat === "auctioneer" ? nameOf(people[0] ?? null) : nth(match.seats, seat).name;
          return (
            <li key={seat} className="well" data-ready={isReady || undefined}>
              <PlayerName seat={seat} name={name} />
              {isReady && <Icon name="check" label={t`ready`} />}
            </li>
          );
        })}
      </ul>
      <div className="ready-status">
        <CountdownRing {...countdown} />
        <p role="status">{status()}</p>
        {isHost && !isAsked && count > 0 && (
          <Button onClick={() => act({ type: "begin", match: match.number })}>
            <Trans>Start now</Trans>
          </Button>
        )}
      </div>
      {/* It stays after a tap, so that a second tap cannot land on "Start now". */}
      {takesPart(match, you) && (
        <Button
          variant="primary"
          large
          aria-disabled={!isAsked}
          onClick={() => act({ type: "ready", match: match.number })}
        >
          {isAsked ? t`I’m ready` : t`You are ready`}
        </Button>
      )}
    </section>
  );
}
