import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import type { Award } from "../../games/screens.ts";

/** The finale's awards again, for whoever skipped it or wants another look. */
export function Awards({ awards }: { awards: readonly Award[] }): ReactElement | null {
  if (awards.length === 0) return null;
  return (
    <section className="tally-awards paper" aria-label={t`Awards`}>
      <dl>
        {awards.map(({ title, text }) => (
          <div key={title}>
            <dt className="call">{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
