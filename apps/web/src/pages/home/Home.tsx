import { GAME_IDS, type GameId, times } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Link } from "wouter";
import { played } from "../../device/played.ts";
import { gamesIn, myRecord } from "../../device/record/record.ts";
import { useTitle } from "../../device/title.ts";
import { myGames } from "../../device/visits.ts";
import { PastGames } from "../../games/PastGames.tsx";
import { withMessages } from "../../games/registry.ts";
import { LanguageSwitch } from "../../i18n/LanguageSwitch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { Logo } from "../../ui/pieces/Logo.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { DailyCard } from "./DailyCard.tsx";
import { GameCard } from "./GameCard.tsx";
import { Install } from "./Install.tsx";
import { MyRooms } from "./MyRooms.tsx";
import { RoomSheet } from "./RoomSheet.tsx";
import { TeachCard } from "./TeachCard.tsx";
import "./Home.css";

const Demo = lazy(() => withMessages(() => import("./demo/Demo.tsx"), ["demo"]));
const RecordCard = lazy(() => withMessages(() => import("../record/RecordCard.tsx"), ["record"]));

/** The record's page has the rest. */
const GAMES_SHOWN = 3;

export function Home(): ReactElement {
  const [games] = useState(myGames);
  const hasRecord = games.length + gamesIn(myRecord.get()) > 0;
  const [isNew] = useState(() => !hasRecord && played.get().length === 0);
  const [roomFor, setRoomFor] = useState<GameId | null>(null);
  useTitle(null);
  return (
    <main className="home page">
      <header className="home-top home-wide" data-new={isNew || undefined}>
        <div className="home-name">
          <h1>
            <Logo size="lg" />
          </h1>
          <p className="call">
            <Trans>Two auction games to play with friends.</Trans>
          </p>
        </div>
        {isNew && (
          <div className="home-demo felt rimmed">
            <Suspense>
              <Demo />
            </Suspense>
          </div>
        )}
      </header>
      <DailyCard />
      <section className="home-friends paper framed" aria-label={t`Friends`}>
        <div className="home-paddles">
          {times(5, (seat) => (
            <SeatEmblem key={seat} seat={seat} paddle />
          ))}
        </div>
        <Button variant="primary" large icon="people" onClick={() => setRoomFor(GAME_IDS[0])}>
          <Trans>Play with friends</Trans>
        </Button>
        <p className="soft small">
          <Trans>Send them a link. Nobody needs an account.</Trans>
        </p>
        <CodeForm />
      </section>
      <MyRooms />
      {GAME_IDS.map((game) => (
        <GameCard key={game} game={game} onMakeRoom={() => setRoomFor(game)} />
      ))}
      {hasRecord && (
        <section className="home-record paper column" aria-labelledby="home-record">
          <h2 id="home-record" className="eyebrow">
            <Trans>Your record</Trans>
          </h2>
          <Suspense>
            <RecordCard />
          </Suspense>
        </section>
      )}
      {games.length > 0 && (
        <section className="paper column" aria-labelledby="home-games">
          <h2 id="home-games" className="eyebrow">
            <Trans>Your past games</Trans>
          </h2>
          <PastGames games={games.slice(-GAMES_SHOWN)} />
        </section>
      )}
      <TeachCard />
      <footer className="home-foot home-wide">
        <Link href="/record" className="button">
          <Icon name="crown" />
          <Trans>Your record</Trans>
        </Link>
        <Install />
        <LanguageSwitch />
      </footer>
      <RoomSheet game={roomFor} onChange={setRoomFor} />
    </main>
  );
}
