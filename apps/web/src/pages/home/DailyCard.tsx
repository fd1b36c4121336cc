import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { i18n } from "#i18n";
import { firstTries, firstTryAt, useToday } from "../../device/daily.ts";
import { usePreference } from "../../device/preference.ts";
import { withMessages } from "../../games/registry.ts";
import { Streak } from "../../games/Streak.tsx";
import { calendarDate } from "../../i18n/format.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { PlayDay } from "./PlayDay.tsx";
import "./DailyCard.css";

const DailyDays = lazy(() => withMessages(() => import("./DailyDays.tsx"), ["deal"]));

export function DailyCard(): ReactElement {
  const day = { date: useToday(), language: i18n.locale };
  const first = firstTryAt(day, usePreference(firstTries)[0]);
  const [sheet, setSheet] = useState<"result" | "calendar" | null>(null);
  const score = first?.result?.score;
  return (
    <section className="daily-card felt rimmed" aria-labelledby="home-daily">
      <div className="daily-card-title">
        <p className="eyebrow">
          {calendarDate(day.date, { weekday: "long", day: "numeric", month: "long" })}
        </p>
        <h2 id="home-daily">
          <Trans>The daily auction</Trans>
        </h2>
        {score !== undefined ? (
          <p>
            <b className="call">
              {plural(score, { one: "You scored # point.", other: "You scored # points." })}
            </b>{" "}
            <Trans>A new deal comes at midnight.</Trans>
          </p>
        ) : (
          <p>
            <Trans>The same tiles for everyone today. Three minutes, and your first try counts.</Trans>
          </p>
        )}
      </div>
      <Streak />
      <div className="daily-card-buttons">
        {score !== undefined ? (
          <Button variant="primary" large icon="share" onClick={() => setSheet("result")}>
            <Trans>Your result</Trans>
          </Button>
        ) : (
          <PlayDay day={day} first={first} />
        )}
        <Button onClick={() => setSheet("calendar")}>
          <Trans>Earlier days</Trans>
        </Button>
      </div>
      <Sheet open={sheet !== null} title={t`The daily auction`} onClose={() => setSheet(null)}>
        <Suspense fallback={<Loading />}>
          <DailyDays opensOn={sheet === "result" ? day.date : null} />
        </Suspense>
      </Sheet>
    </section>
  );
}
