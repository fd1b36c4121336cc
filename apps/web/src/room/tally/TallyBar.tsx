import type { MatchView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { StartBar } from "../lobby/StartBar.tsx";
import { useRoom } from "../state/context.ts";

/** The foot of the tally. It `leads` unless the tally has a gold button of its own. */
export function TallyBar({ match, leads }: { match: MatchView; leads: boolean }): ReactElement {
  const { room, roster, isHost, pending, act } = useRoom();
  const { number, whyNotStart } = room.next;
  const variant = leads ? "primary" : "secondary";
  const isAlone = isHost && roster.people.filter(({ kind }) => kind === "human").length === 1;
  if (!match.knownDeal || !isAlone || whyNotStart) {
    return (
      <StartBar label={match.knownDeal ? t`Play a new deal` : t`Play again`} variant={variant}>
        <Button onClick={() => act({ type: "lobby", match: match.number })}>
          <Trans>Back to lobby</Trans>
        </Button>
      </StartBar>
    );
  }
  // They came straight to the deal, and never saw a lobby to go back to.
  return (
    <section className="start-bar wood" aria-label={t`Next game`}>
      <div className="start-buttons">
        <Link href="/" className="button">
          <Icon name="arrow-left" />
          <Trans>Home</Trans>
        </Link>
        <Button
          variant={variant}
          large
          aria-disabled={pending.some(({ type }) => type === "start")}
          onClick={() => act({ type: "start", match: number, introduce: true })}
        >
          <Trans>Play a new deal</Trans>
        </Button>
      </div>
    </section>
  );
}
