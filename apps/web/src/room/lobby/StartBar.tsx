import { isolate } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { useRoom } from "../state/context.ts";
import { describeNext } from "./next-game.ts";
import "./StartBar.css";

interface Props {
  label: string;
  variant?: "primary" | "secondary";
  children?: ReactNode;
}

/** The foot of the lobby and the tally: what the next game will be, and what it waits for. */
export function StartBar({ label, variant = "primary", children }: Props): ReactElement {
  const inRoom = useRoom();
  const { room, roster, isHost, pending, nameOf, act } = inRoom;
  const { whyNotStart, number } = room.next;
  const host = isolate(nameOf(roster.host));
  const isStarting = pending.some(({ type }) => type === "start");
  return (
    <div className="start-bar wood">
      <div role="status" aria-label={t`Next game`}>
        {!isHost && whyNotStart === null && (
          <p className="call">
            <Trans>Waiting for {host} to start.</Trans>
          </p>
        )}
        <p id="next-game">{describeNext(inRoom)}</p>
      </div>
      {isHost && (
        <div className="start-buttons">
          {children}
          <Button
            variant={variant}
            large
            aria-disabled={whyNotStart !== null || isStarting}
            aria-describedby="next-game"
            onClick={() => act({ type: "start", match: number, introduce: true })}
          >
            {label}
          </Button>
        </div>
      )}
    </div>
  );
}
