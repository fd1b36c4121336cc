import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { Icon } from "../icons/Icon.tsx";
import { SeatEmblem, type Sitter } from "../icons/SeatEmblem.tsx";
import "./PlayerName.css";

interface Props {
  seat: Sitter;
  name: string;
  bot?: boolean;
  away?: boolean;
  you?: boolean;
}

export function PlayerName({ seat, name, bot, away, you }: Props): ReactElement {
  return (
    <span className="player-name" data-away={away || undefined}>
      <SeatEmblem seat={seat} />
      <bdi title={name} style={{ "--length": name.length } as CSSProperties}>
        {name}
      </bdi>
      {bot && <Icon name="bot" label={t`bot`} />}
      {you && (
        <span className="player-mark">
          {" "}
          <Trans context="mark after a name">you</Trans>
        </span>
      )}
      {away && (
        <span className="player-mark">
          {" "}
          <Trans context="mark after a name">away</Trans>
        </span>
      )}
    </span>
  );
}
