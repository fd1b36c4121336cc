import { GAME_IDS } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { standingIn, totalsOf } from "../../device/record/record.ts";
import { useTitle } from "../../device/title.ts";
import { myGames } from "../../device/visits.ts";
import { PastGames } from "../../games/PastGames.tsx";
import { Logo } from "../../ui/pieces/Logo.tsx";
import { useCaughtUpRecord } from "./caught-up.ts";
import { Figures } from "./Figures.tsx";
import { GameStanding } from "./GameStanding.tsx";
import { Keeping } from "./Keeping.tsx";
import { useStreak } from "./streak.ts";
import "./RecordPage.css";

export default function RecordPage(): ReactElement {
  const record = useCaughtUpRecord();
  const { games, wins } = totalsOf(...Object.values(record));
  const { current, best } = useStreak();
  const [past] = useState(myGames);
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(t`Your record`);
  useEffect(() => {
    heading.current?.focus();
    scrollTo(0, 0);
  }, []);
  return (
    <main className="record page">
      <Link href="/" className="record-wide card-page-home" aria-label={t`Going Once: home`}>
        <Logo />
      </Link>
      <header className="record-wide felt rimmed column">
        <h1 ref={heading} tabIndex={-1}>
          <Trans>Your record</Trans>
        </h1>
        <Figures
          figures={[
            [t`Games`, games],
            [t`Wins`, wins],
            [t`Daily streak`, current],
            [t`Best streak`, best],
          ]}
        />
      </header>
      {GAME_IDS.map((game) => (
        <GameStanding key={game} game={game} standing={standingIn(record, game)} />
      ))}
      <Keeping isEmpty={games + best === 0} />
      {past.length > 0 && (
        <section className="record-wide paper column" aria-labelledby="record-games">
          <h2 id="record-games" className="eyebrow">
            <Trans>Your past games</Trans>
          </h2>
          <PastGames games={past} />
        </section>
      )}
    </main>
  );
}
