import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useRef } from "react";
import { useTitle } from "../../device/title.ts";
import { PastGames } from "../../games/PastGames.tsx";
import { listingOf, withMessages } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { prefersReducedMotion } from "../../ui/effects/motion.ts";
import { useMusic } from "../../ui/effects/music.ts";
import { botChoices } from "../people/bots.ts";
import { Chooser } from "../people/Chooser.tsx";
import { PeopleList } from "../people/PeopleList.tsx";
import { Wish } from "../people/Wish.tsx";
import { ReportButton } from "../report/ReportButton.tsx";
import { useRoom } from "../state/context.ts";
import { Fold } from "./Fold.tsx";
import { Invite } from "./Invite.tsx";
import { Settings } from "./Settings.tsx";
import { StartBar } from "./StartBar.tsx";
import "./Lobby.css";

const ClassLobby = lazy(() => withMessages(() => import("./ClassLobby.tsx")));
const TeamBoard = lazy(() => withMessages(() => import("../teams/TeamBoard.tsx")));
const TeamMaker = lazy(() => withMessages(() => import("../teams/TeamMaker.tsx")));
const AudienceTools = lazy(() => withMessages(() => import("./AudienceTools.tsx")));

export function Lobby(): ReactElement {
  const { code, room, isHost, act } = useRoom();
  const { next, history } = room;
  useMusic();
  const preset = next.presets.find(({ id }) => id === next.preset);
  useTitle(room.switches.hideCode ? listingOf(room.game).name : t`Room ${code}`);

  const settings = useRef<HTMLElement>(null);
  function showPresets(): void {
    settings.current?.focus({ preventScroll: true });
    settings.current?.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }

  if (room.isClass) {
    return (
      <>
        <div className="lobby-scroll">
          <ClassLobby />
        </div>
        <StartBar label={t`Start game`} />
      </>
    );
  }
  return (
    <>
      <div className="lobby-scroll">
        <div className="lobby">
          <div className="column">
            <section className="paper" aria-label={t`Invite friends`}>
              <Invite />
            </section>
            <section className="felt rimmed column" aria-labelledby="lobby-people">
              <h2 id="lobby-people" className="call">
                <Trans>Who is here</Trans>
              </h2>
              {/* Above the list, so that "Add bot" stays under the thumb as the list grows. */}
              <div className="lobby-seating">
                <Wish />
                {isHost && (
                  <Chooser
                    label={t`Bot level`}
                    action={t`Add bot`}
                    choices={botChoices(room.game, (level) => act({ type: "add-bot", level }))}
                  />
                )}
              </div>
              {isHost && (
                <div>
                  <Fold title={t`Play in teams`}>
                    <TeamMaker />
                  </Fold>
                  <Fold title={t`For an audience`}>
                    <AudienceTools />
                  </Fold>
                </div>
              )}
              <Suspense>{next.teams && <TeamBoard />}</Suspense>
              <PeopleList except={next.teams?.flatMap(({ people }) => people)} />
            </section>
          </div>
          <div className="column">
            <Settings ref={settings} />
            {history.length > 0 && (
              <section className="paper column" aria-labelledby="lobby-history">
                <h2 id="lobby-history" className="eyebrow">
                  <Trans>Games in this room</Trans>
                </h2>
                <PastGames games={history} newTab below={(id) => <ReportButton review={id} />} />
              </section>
            )}
          </div>
        </div>
      </div>
      <StartBar label={t`Start game`}>
        <Button className="lobby-shortcut" onClick={showPresets}>
          {preset && worded(preset.title)}{" "}
          <small>
            <Trans>Change</Trans>
          </small>
        </Button>
      </StartBar>
    </>
  );
}
