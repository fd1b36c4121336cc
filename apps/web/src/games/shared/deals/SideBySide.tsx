import { creditedPlayer, isolate, type KnownDeal, nth } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { signed } from "../../../i18n/format.ts";
import { worded } from "../../../i18n/worded.ts";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { type FinishedGame, useFinishedGame } from "./finished-game.ts";
import "./deals.css";

function Side(props: { name: string; score: number; isAhead: boolean; children: ReactNode }): ReactElement {
  const { name, score, isAhead, children } = props;
  return (
    <article className="deal-side" aria-label={name}>
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <p className="deal-total display">
        {isAhead && <Icon name="crown" label={t`winner`} />}
        {signed(score)}
      </p>
      <div>{children}</div>
    </article>
  );
}

function verdictOf(challenger: string, rival: string, lead: number): string {
  if (lead === 0) return t`A dead heat`;
  const [name, margin] = [isolate(lead > 0 ? challenger : rival), Math.abs(lead)];
  return t`${name} takes the deal by ${plural(margin, { one: "# point", other: "# points" })}`;
}

interface Props extends FinishedGame {
  rival: NonNullable<KnownDeal["rival"]>;
  /** The challenger's. */
  name: string;
  /** Goes under the two. */
  children?: ReactNode;
}

/** Two results from one seat of one deal. The score to beat outlasts the game that it came from. */
export function SideBySide({ show, table, tally, rival, name, children }: Props): ReactElement {
  const { seat } = rival;
  const theirs = useFinishedGame(rival.review);
  const known = theirs?.ok && creditedPlayer(theirs.value.record, seat).name;
  const rivalName = known && known !== name && known !== t`Guest` ? known : t`The first player`;
  const score = nth(tally.scores, seat);
  const lead = score - rival.score;
  return (
    <section className="deal-sides paper" aria-label={t`The two results`}>
      <div>
        <p className="eyebrow">{t`Same deal, same seat`}</p>
        <p className="call" role="status">
          {theirs && verdictOf(name, rivalName, lead)}
        </p>
      </div>
      <Side name={name} score={score} isAhead={lead > 0}>
        <show.Holding table={table} seat={seat} />
      </Side>
      <Side name={theirs ? rivalName : "…"} score={rival.score} isAhead={lead < 0}>
        {theirs?.ok ? (
          <show.Holding table={theirs.value.table} seat={seat} />
        ) : (
          <p className="soft small">{theirs && worded(theirs)}</p>
        )}
      </Side>
      {children}
    </section>
  );
}
