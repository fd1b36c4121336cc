import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { RivalButton } from "../../games/ladder/RivalButton.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { useRealGame } from "../first-games/lesson.ts";
import { useRoom } from "../state/context.ts";

/** At the guided game's tally, in place of the series. */
export function OtherWaysOn(): ReactElement {
  const { room, act } = useRoom();
  return (
    <div className="tally-after paper tools">
      <Button icon="undo" onClick={() => act({ type: "start", match: room.next.number, guided: true })}>
        <Trans>Play the guide again</Trans>
      </Button>
      <Link href="/" className="button">
        <Icon name="people" />
        <Trans>Play with friends</Trans>
      </Link>
    </div>
  );
}

/** The foot of the guided game's tally. */
export function RealGameBar(): ReactElement {
  const { room } = useRoom();
  const { busy, start } = useRealGame();
  return (
    <section className="start-bar wood" aria-label={t`Next game`}>
      <RivalButton game={room.game} />
      <div className="start-buttons">
        <Button variant="primary" large aria-disabled={busy} onClick={start}>
          <Trans>Play a real game</Trans>
        </Button>
      </div>
    </section>
  );
}
