import type { GameId, GameTypes } from "@going-once/rules";
import { type MatchView, ROOM_DEFAULTS } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useState } from "react";
import { listingOf } from "../../games/registry.ts";
import type { TableProps } from "../../games/screens.ts";
import { listOf } from "../../i18n/format.ts";
import { playForTable } from "../../ui/effects/sound.ts";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { CountdownBar } from "../../ui/pieces/Countdown.tsx";
import { Owl } from "../../ui/pieces/Owl.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { useRoom } from "../state/context.ts";
import "./Introduction.css";

/** With less time than this, it would only flash past. */
const SHORTEST_MS = 2000;
/** A longer wait means that this page's clock is behind, as it is after a sleep. */
const LONGEST_MS = ROOM_DEFAULTS.introduction + 1000;
/** More names than this cannot be said in time. */
const MOST_SPOKEN = 6;

/** How long the players are introduced for, while a new game's clock has yet to start; then null. */
export function useIntroduction({ clock }: MatchView): { ms: number } | null {
  const { session } = useRoom();
  const [introduction, setIntroduction] = useState(() => {
    const ms = clock.time === 0 && clock.since !== null ? clock.since - session.serverTime() : 0;
    return ms >= SHORTEST_MS && ms <= LONGEST_MS ? { ms } : null;
  });
  useEffect(() => {
    const timer = introduction && setTimeout(() => setIntroduction(null), introduction.ms);
    return () => clearTimeout(timer ?? undefined);
  }, [introduction]);
  return introduction;
}

interface Props extends Pick<TableProps<GameTypes>, "players" | "say"> {
  game: GameId;
  ms: number;
}

export function Introduction({ game, ms, players, say }: Props): ReactElement {
  const { name: gameName, pitch } = listingOf(game);
  const welcome = t`Welcome to ${gameName}!`;
  const begin = useEffectEvent(() => {
    const names = listOf(players.map(({ name }) => name));
    say(`${welcome} ${players.length > MOST_SPOKEN ? pitch : t`At the table: ${names}.`}`);
    playForTable("word");
  });
  useEffect(() => begin(), []);
  return (
    <section className="introduction felt" aria-label={t`Introduction`}>
      <Owl />
      <h2 className="call pop">{welcome}</h2>
      <p className="soft">{pitch}</p>
      <ul className="plain-list" data-crowded={players.length > MOST_SPOKEN || undefined}>
        {players.map((player, seat) => (
          <li key={seat} style={{ "--wait": `${0.5 + (2.5 * seat) / players.length}s` } as CSSProperties}>
            <SeatEmblem seat={seat} paddle />
            <PlayerName seat={seat} {...player} />
          </li>
        ))}
      </ul>
      <CountdownBar remainingMs={ms} totalMs={ms} running />
    </section>
  );
}
