import { GAME_IDS } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { useTitle } from "../../device/title.ts";
import { myGames, myRooms } from "../../device/visits.ts";
import { PastGames } from "../../games/PastGames.tsx";
import { listingOf } from "../../games/registry.ts";
import { dayAndTime, listOf } from "../../i18n/format.ts";
import { LanguageSwitch } from "../../i18n/LanguageSwitch.tsx";
import { Logo } from "../../ui/pieces/Logo.tsx";
import { CodeForm } from "./CodeForm.tsx";
import { GameCard } from "./GameCard.tsx";
import { TeachCard } from "./TeachCard.tsx";
import "./Home.css";

function companyText(company: readonly string[]): string {
  const names = listOf(company);
  return company.length > 0 ? t`With ${names}` : t`On your own`;
}

export function Home(): ReactElement {
  const [rooms] = useState(myRooms);
  const [games] = useState(myGames);
  useTitle(null);
  return (
    <main className="home page">
      <header className="home-top">
        <h1>
          <Logo size="lg" />
        </h1>
        <div className="column">
          <p className="home-pitch">
            <Trans>
              <span className="call">Two auction games to play with friends.</span> Make a room and send the
              link. No account, and nothing to install.
            </Trans>
          </p>
          <CodeForm />
        </div>
      </header>
      {rooms.length > 0 && (
        <section className="home-wide paper column" aria-labelledby="home-rooms">
          <h2 id="home-rooms" className="eyebrow">
            <Trans>Your rooms</Trans>
          </h2>
          <ul className="plain-list">
            {rooms.map(({ code, game, company, visitedAt, hidesCode }) => (
              <li key={code}>
                <Link href={`/r/${code}`} className="link-row">
                  <b>{listingOf(game).name}</b> {company && <span>{companyText(company)}</span>}{" "}
                  <span>
                    {[!hidesCode && code, visitedAt && dayAndTime(visitedAt)].filter(Boolean).join(" · ")}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </section>
      )}
      {GAME_IDS.map((game) => (
        <GameCard key={game} game={game} />
      ))}
      <TeachCard />
      {games.length > 0 && (
        <section className="home-wide paper column" aria-labelledby="home-games">
          <h2 id="home-games" className="eyebrow">
            <Trans>Your past games</Trans>
          </h2>
          <PastGames games={games} />
        </section>
      )}
      <footer className="home-wide">
        <LanguageSwitch />
      </footer>
    </main>
  );
}
