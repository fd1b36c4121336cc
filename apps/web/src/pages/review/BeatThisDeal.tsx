import { creditedPlayer, type GameRecord, type KnownDeal, nth, seatsToBeat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { Challenge } from "../../games/shared/deals/Challenge.tsx";
import { useFinishedGame } from "../../games/shared/deals/finished-game.ts";
import { SideBySide } from "../../games/shared/deals/SideBySide.tsx";
import { Finding } from "../../games/shared/review/Finding.tsx";
import { signed } from "../../i18n/format.ts";
import { Icon } from "../../ui/icons/Icon.tsx";

/** A challenge's result, beside the one that it set out to beat. */
export function Comparison({
  id,
  rival,
}: {
  id: string;
  rival: NonNullable<KnownDeal["rival"]>;
}): ReactElement | null {
  const game = useFinishedGame(id);
  if (!game?.ok) return null;
  return (
    <SideBySide {...game.value} rival={rival} name={creditedPlayer(game.value.record, rival.seat).name} />
  );
}

export function BeatThisDeal({ record }: { record: GameRecord }): ReactElement {
  const seats = seatsToBeat(record);
  const [seat, setSeat] = useState(nth(seats, 0));
  const { id, game, scores } = record;
  return (
    <Finding title={t`Beat this deal`}>
      <p className="small">
        <Trans>Whoever opens the link is dealt this same game, from the same seat, against bots.</Trans>
      </p>
      {seats.length > 1 && (
        <label className="field">
          <span className="eyebrow">
            <Trans>The score to beat</Trans>
          </span>
          <select value={seat} onChange={({ target }) => setSeat(Number(target.value))}>
            {seats.map((each) => (
              <option key={each} value={each}>
                {`${creditedPlayer(record, each).name} · ${signed(nth(scores, each))}`}
              </option>
            ))}
          </select>
        </label>
      )}
      <Challenge
        key={seat}
        game={game}
        review={id}
        seat={seat}
        who={creditedPlayer(record, seat).name}
        points={nth(scores, seat)}
      />
      <Link href={`/d/${id}?seat=${seat}`} className="button">
        <Icon name="play" />
        <Trans>Play it yourself</Trans>
      </Link>
    </Finding>
  );
}
