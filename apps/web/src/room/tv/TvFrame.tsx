import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, Suspense } from "react";
import { listingOf } from "../../games/registry.ts";
import { Switch } from "../../ui/controls/Switch.tsx";
import { MusicContext } from "../../ui/effects/music.ts";
import { ErrorBoundary } from "../../ui/layout/ErrorBoundary.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { textOf } from "../chat/line-text.ts";
import { useNewLines } from "../chat/new-lines.ts";
import { Reactions } from "../chat/Reactions.tsx";
import { ConnectionStatus } from "../connection/ConnectionStatus.tsx";
import { useDraftsCleared } from "../match/drafts.ts";
import { LazyMatch } from "../match/LazyMatch.tsx";
import { Commentary } from "../speech/Commentary.tsx";
import { useRoom } from "../state/context.ts";
import { Toasts } from "../toasts/Toasts.tsx";
import { toast } from "../toasts/toast.ts";
import { canSpeak, useTvSound } from "./sound.ts";
import { TvLobby } from "./TvLobby.tsx";
import "../frame/Frame.css";
import "./tv.css";

export function TvFrame(): ReactElement {
  const { code, link, room } = useRoom();
  const { match, game, phase, switches } = room;
  const address = link.replace(/^https?:\/\//, "");
  const sound = useTvSound();
  useDraftsCleared(code, phase);
  useNewLines((line) => line.by === null && toast(textOf(line)));

  return (
    <div className="frame" data-tv>
      <header className="frame-bar wood">
        <h1>
          {listingOf(game).name} {!switches.hideCode && <span className="frame-code">{code}</span>}
        </h1>
        <Reactions />
        {match && !switches.hideCode && (
          <p className="tv-address">
            <Trans>Join at {address}</Trans>
          </p>
        )}
        {sound.isOn && canSpeak && (
          <Switch label={t`Call aloud`} checked={sound.isAloud} onChange={sound.setAloud} />
        )}
        <Switch
          label={sound.isOn ? t`Sound` : t`Tap anywhere for sound`}
          checked={sound.isOn}
          onChange={sound.setOn}
        />
        <ConnectionStatus />
      </header>
      <main className="frame-stage">
        <ErrorBoundary key={match?.number}>
          <MusicContext value={sound.isOn}>
            <Suspense fallback={<Loading />}>
              {match ? <LazyMatch match={match} tv voice={sound.voice} /> : <TvLobby />}
            </Suspense>
          </MusicContext>
        </ErrorBoundary>
      </main>
      <Toasts />
      <Commentary />
    </div>
  );
}
