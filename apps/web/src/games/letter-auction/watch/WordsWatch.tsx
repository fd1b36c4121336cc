import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { Bidders } from "../bidders/Bidders.tsx";
import { TableNews } from "../news/TableNews.tsx";
import type { WordsProps } from "../props.ts";
import { Aside } from "../remarks/Aside.tsx";
import { WordsClock } from "../words/WordsClock.tsx";
import "./Watch.css";

interface Props extends WordsProps {
  /** Shown in place of the plain racks. */
  racks?: ReactNode;
  children?: ReactNode;
}

/** The words phase from outside: racks, trades and who is done, but nobody's words. */
export function WordsWatch({ racks, children, ...props }: Props): ReactElement {
  const { table, phase, players } = props;
  const bidders = phase.done.length;
  const done = phase.done.filter(Boolean).length;
  return (
    <div className="la-main">
      <div className="la-watch-head">
        <div>
          <h2>{phase.timeCalled ? t`Time is called` : t`Words and trades`}</h2>
          <p className="soft">
            <Trans>
              {done} of {bidders} done. Words are secret for now.
            </Trans>
          </p>
        </div>
        <WordsClock {...props} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section className="la-racks felt rimmed" aria-label={t`The racks`} tabIndex={0}>
        {racks ?? <Bidders table={table} players={players} />}
        <TableNews table={table} players={players} />
      </section>
      <Aside {...props} />
      {children}
    </div>
  );
}
