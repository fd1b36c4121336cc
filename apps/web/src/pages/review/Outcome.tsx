import { GAMES, nth, type Replay } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { i18n } from "#i18n";
import type { SeatedPlayer } from "../../games/screens.ts";
import { seatChanges } from "../../games/shared/review/seat-changes.ts";
import { listOf, minutesAndSeconds, signed } from "../../i18n/format.ts";
import { worded } from "../../i18n/worded.ts";
import { Icon } from "../../ui/icons/Icon.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";

interface Props {
  replay: Replay;
  players: readonly SeatedPlayer[];
  houseRules: readonly string[];
  children: ReactNode;
}

export function Outcome({ replay: { record, tally }, players, houseRules, children }: Props): ReactElement {
  const { scores, winners, early } = tally;
  const gameName = worded(GAMES[record.game].name);
  const auctioneer =
    record.people.find(({ id }) => id === record.seatings[0]?.roles.auctioneer)?.name ?? null;
  const rules = listOf(houseRules);
  const changes = seatChanges(record);
  const ranked = [...players.keys()].sort((a, b) => nth(scores, b) - nth(scores, a));
  return (
    <div className="review-outcome paper column">
      <div>
        <h1>
          <Trans>{gameName} review</Trans>
        </h1>
        <p className="soft small">
          {new Date(record.startedAt).toLocaleString(i18n.locale, { dateStyle: "long", timeStyle: "short" })}
          {auctioneer !== null && (
            <>
              {" · "}
              <Trans>
                Auctioneer: <bdi>{auctioneer}</bdi>
              </Trans>
            </>
          )}
          {record.knownDeal && ` · ${t`A known deal`}`}
          {early && ` · ${t`Ended early by the host`}`}
        </p>
        {houseRules.length > 0 && <p className="soft small">{t`Played with ${rules}.`}</p>}
      </div>
      <ol className="review-scores plain-list" aria-label={t`Final scores`}>
        {ranked.map((seat) => (
          <li key={seat} className="leader">
            <PlayerName seat={seat} {...nth(players, seat)} />
            <b className="display">
              {winners.includes(seat) && !early && <Icon name="crown" label={t`winner`} />}{" "}
              {signed(nth(scores, seat))}
            </b>
          </li>
        ))}
      </ol>
      {changes.length > 0 && (
        <ul className="review-changes plain-list soft small" aria-label={t`Changes of seat`}>
          {[...changes.entries()].map(([index, { at, text }]) => (
            <li key={index}>
              <span>{minutesAndSeconds(Math.floor(at / 1000))}</span> <span>{text}</span>
            </li>
          ))}
        </ul>
      )}
      {children}
    </div>
  );
}
