import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef } from "react";
import { useTitle } from "../../device/title.ts";
import { GamePieces } from "../../games/GamePieces.tsx";
import { listingOf } from "../../games/registry.ts";
import { useFit } from "../../games/shared/fit.ts";
import { LanguageSwitch } from "../../i18n/LanguageSwitch.tsx";
import { useMusic } from "../../ui/effects/music.ts";
import { Logo } from "../../ui/pieces/Logo.tsx";
import { Owl } from "../../ui/pieces/Owl.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { Qr } from "../lobby/Qr.tsx";
import { StartBar } from "../lobby/StartBar.tsx";
import { loadEnding } from "../match/ending.ts";
import { loadMatch } from "../match/LazyMatch.tsx";
import { placesOf } from "../people/places.ts";
import { useRoom } from "../state/context.ts";
import { TeamRoll } from "../teams/TeamRoll.tsx";

export function TvLobby(): ReactElement {
  const inRoom = useRoom();
  const { code, link, room } = inRoom;
  const { name: gameName, pitch } = listingOf(room.game);
  const places = placesOf(inRoom);
  const seated = places.filter(({ seat }) => seat !== null);
  const watching = places.filter(({ seat, person }) => seat === null && person.kind === "human").length;
  const { hideCode, locked } = room.switches;
  useTitle(hideCode ? gameName : t`Room ${code}`);
  useMusic();
  const root = useRef<HTMLDivElement>(null);
  useFit(root, ".tv-game", JSON.stringify([room.game, places, room.next.teams]));
  useEffect(() => void Promise.all([loadMatch(room.game), loadEnding(room.game)]), [room.game]);
  return (
    <>
      <div ref={root} className="tv-lobby">
        <section className="tv-join paper framed" aria-label={t`How to join`}>
          <Logo />
          {hideCode ? (
            <>
              <Owl />
              <p className="call">
                <Trans>A private sale. Ask the host for the link.</Trans>
              </p>
            </>
          ) : (
            <>
              <Qr link={link} />
              <p className="tv-code display">{code}</p>
              <p className="small">{locked ? t`The room is locked.` : link.replace(/^https?:\/\//, "")}</p>
            </>
          )}
          <LanguageSwitch />
        </section>
        <section className="tv-game felt rimmed" aria-labelledby="tv-game">
          {room.next.teams ? (
            <>
              <h2 id="tv-game">{gameName}</h2>
              <TeamRoll />
            </>
          ) : (
            <>
              <GamePieces game={room.game} />
              <h2 id="tv-game">{gameName}</h2>
              <p className="soft">{pitch}</p>
              <ul
                className="tv-people plain-list"
                aria-label={t`People`}
                data-crowded={seated.length > 6 || undefined}
              >
                {seated.map(({ seat, person: { id, name, kind, away, wins } }) => (
                  <li key={id} className="well pop">
                    <PlayerName seat={seat} name={name} bot={kind === "bot"} away={away} />
                    {wins > 0 && (
                      <span className="plaque">
                        <Plural value={wins} one="# win" other="# wins" />
                      </span>
                    )}
                  </li>
                ))}
              </ul>
            </>
          )}
          {watching > 0 && (
            <p className="soft">
              <Trans>{watching} watching</Trans>
            </p>
          )}
        </section>
      </div>
      <StartBar label={t`Start game`} />
    </>
  );
}
