import { plural } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { firstTries, streakOf } from "../../device/daily.ts";
import { usePreference } from "../../device/preference.ts";

export function DailyCard(): ReactElement {
  const { current } = streakOf(usePreference(firstTries)[0]);
  return (
    <section className="daily-card paper framed" aria-labelledby="home-daily">
      <h2 id="home-daily">
        <Trans>The daily auction</Trans>
      </h2>
      {current > 0 && <p>{plural(current, { one: "#-day streak", other: "#-day streak" })}</p>}
    </section>
  );
}
