import { t } from "@lingui/core/macro";
import { lazy, type ReactElement, Suspense, useEffect, useRef, useState } from "react";
import { useWakeLock } from "../../device/wake-lock.ts";
import { RulesSheet } from "../../games/RulesSheet.tsx";
import { listingOf, withMessages } from "../../games/registry.ts";
import { IconButton } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { SheetHoldContext } from "../../ui/controls/sheet-hold.ts";
import { MusicContext } from "../../ui/effects/music.ts";
import { ErrorBoundary } from "../../ui/layout/ErrorBoundary.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { StorageWarning } from "../../ui/layout/StorageWarning.tsx";
import { Chat } from "../chat/Chat.tsx";
import { Reactions } from "../chat/Reactions.tsx";
import { ConnectionStatus } from "../connection/ConnectionStatus.tsx";
import { useFirstTime } from "../first-games/first-time.ts";
import { isLesson } from "../first-games/lesson.ts";
import { SkipGuide } from "../first-games/SkipGuide.tsx";
import { Lobby } from "../lobby/Lobby.tsx";
import { describeList } from "../lobby/OwnWords.tsx";
import { useDraftsCleared } from "../match/drafts.ts";
import { LazyMatch, loadMatch } from "../match/LazyMatch.tsx";
import { SpectatorBar } from "../match/SpectatorBar.tsx";
import { useSoloHold } from "../match/solo-hold.ts";
import { useAwayNotices } from "../people/away-notices.ts";
import { Commentary } from "../speech/Commentary.tsx";
import { useRoom } from "../state/context.ts";
import { Toasts } from "../toasts/Toasts.tsx";
import { useDeviceSound } from "./device-sound.ts";
import "./Frame.css";

const Menu = lazy(() => withMessages(() => import("../menu/Menu.tsx")));
const People = lazy(() => withMessages(() => import("../people/People.tsx")));
const Claims = lazy(() => withMessages(() => import("../people/Claims.tsx")));

type SheetName = "rules" | "people" | "chat" | "menu";

export function Frame({ onLeave }: { onLeave: () => void }): ReactElement {
  const inRoom = useRoom();
  const { code, room, playing, mayPause, act } = inRoom;
  const { match, phase, game } = room;
  const isGuiding = phase === "playing" && isLesson(inRoom);
  const stage = useRef<HTMLElement>(null);
  useWakeLock(phase === "playing");
  useAwayNotices();
  useFirstTime();
  const hold = useSoloHold();
  const playsMusic = useDeviceSound();
  useDraftsCleared(code, phase);
  const canStart = room.next.whyNotStart === null;
  useEffect(() => {
    if (canStart) void loadMatch(game);
  }, [canStart, game]);

  const isBriefing = Boolean(match?.briefing);
  // A sheet closes when a game or its briefing starts, so that it cannot hide the start. So does a pupil's at a pause.
  const moment = `${room.next.number} ${isBriefing} ${room.isClass && !mayPause && Boolean(playing?.paused)}`;
  const [opened, setOpened] = useState<{ name: SheetName; moment: string } | null>(null);
  if (opened && opened.moment !== moment) setOpened(null);
  const sheet = opened?.name ?? null;
  const open = (name: SheetName) => () => setOpened({ name, moment });
  const close = (): void => setOpened(null);

  // A new phase unmounts the focused element, so the stage takes the focus.
  useEffect(() => {
    if (document.activeElement === document.body) stage.current?.focus();
  }, [phase, isBriefing]);

  return (
    <SheetHoldContext value={hold}>
      <div className="frame">
        <header className="frame-bar wood">
          <h1>
            {listingOf(game).name} {!room.switches.hideCode && <span className="frame-code">{code}</span>}
          </h1>
          <Reactions />
          <ConnectionStatus />
          {isGuiding && <SkipGuide />}
          {room.isClass && playing && mayPause && (
            <IconButton
              icon={playing.paused ? "play" : "pause"}
              label={playing.paused ? t`Resume game` : t`Pause every screen`}
              onClick={() => act({ type: "pause", match: playing.number, paused: !playing.paused })}
            />
          )}
          <IconButton icon="book" label={t`Rules`} onClick={open("rules")} />
          {!isGuiding && (
            <>
              <IconButton icon="people" label={t`People`} onClick={open("people")} />
              <Chat open={sheet === "chat"} onOpen={open("chat")} onClose={close} />
            </>
          )}
          <IconButton icon="menu" label={t`Menu`} onClick={open("menu")} />
        </header>
        <main ref={stage} className="frame-stage" tabIndex={-1}>
          <Suspense>
            {sheet !== "people" && inRoom.isHost && room.claims.length > 0 && <Claims floating />}
          </Suspense>
          <StorageWarning />
          <SpectatorBar />
          <ErrorBoundary key={match?.number}>
            <MusicContext value={playsMusic}>
              <Suspense fallback={<Loading />}>{match ? <LazyMatch match={match} /> : <Lobby />}</Suspense>
            </MusicContext>
          </ErrorBoundary>
        </main>
        <RulesSheet
          game={game}
          options={(match ?? room.next).options}
          open={sheet === "rules"}
          onClose={close}
        >
          {room.wordList && listingOf(game).usesWords && (
            <p className="well small">{describeList(room.wordList)}</p>
          )}
        </RulesSheet>
        <Sheet open={sheet === "people"} title={t`People`} onClose={close}>
          <Suspense fallback={<Loading />}>
            <People />
          </Suspense>
        </Sheet>
        <Sheet open={sheet === "menu"} title={t`Menu`} onClose={close}>
          <Suspense fallback={<Loading />}>
            <Menu onClose={close} onLeave={onLeave} />
          </Suspense>
        </Sheet>
        <Toasts />
        <Commentary />
      </div>
    </SheetHoldContext>
  );
}
