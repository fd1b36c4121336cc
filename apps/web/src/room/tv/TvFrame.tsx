import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, Suspense } from "react";
import * as z from "zod/mini";
import { preference, usePreference } from "../../device/preference.ts";
import { listingOf } from "../../games/registry.ts";
import { Switch } from "../../ui/controls/Switch.tsx";
import { ErrorBoundary } from "../../ui/layout/ErrorBoundary.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { textOf } from "../chat/line-text.ts";
import { useNewLines } from "../chat/new-lines.ts";
import { Reactions } from "../chat/Reactions.tsx";
import { ConnectionStatus } from "../connection/ConnectionStatus.tsx";
import { LazyMatch } from "../match/LazyMatch.tsx";
import { Commentary } from "../speech/Commentary.tsx";
import type { Voice } from "../speech/narrator.ts";
import { loudspeaker, screenReader } from "../speech/voices.ts";
import { useRoom } from "../state/context.ts";
import { Toasts } from "../toasts/Toasts.tsx";
import { toast } from "../toasts/toast.ts";
import { TvLobby } from "./TvLobby.tsx";
import "../frame/Frame.css";
import "./tv.css";

const canSpeak = "speechSynthesis" in window;
const aloud = preference("aloud", z.boolean(), false);
const voice: Voice = (...line) => (canSpeak && aloud.get() ? loudspeaker : screenReader)(...line);

export function TvFrame(): ReactElement {
  const { code, link, room } = useRoom();
  const { match, game } = room;
  const address = link.replace(/^https?:\/\//, "");
  const [isAloud, setAloud] = usePreference(aloud);
  useNewLines((line) => line.by === null && toast(textOf(line)));

  function switchVoice(on: boolean): void {
    setAloud(on);
    // A browser speaks only after a tap, so speak now. It also lets people check the volume.
    if (on) void loudspeaker(t`Going once, going twice.`);
    else speechSynthesis.cancel();
  }

  return (
    <div className="frame" data-tv>
      <header className="frame-bar wood">
        <h1>
          {listingOf(game).name} <span className="frame-code">{code}</span>
        </h1>
        <Reactions />
        {match && (
          <p className="tv-address">
            <Trans>Join at {address}</Trans>
          </p>
        )}
        {canSpeak && <Switch label={t`Call aloud`} checked={isAloud} onChange={switchVoice} />}
        <ConnectionStatus />
      </header>
      <main className="frame-stage">
        <ErrorBoundary key={match?.number}>
          <Suspense fallback={<Loading />}>
            {match ? <LazyMatch match={match} tv voice={voice} /> : <TvLobby />}
          </Suspense>
        </ErrorBoundary>
      </main>
      <Toasts />
      <Commentary />
    </div>
  );
}
