import { type GameId, nth, type Tally } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { listingOf } from "../../games/registry.ts";
import type { SeatedPlayer } from "../../games/screens.ts";
import { placeOf, ranked } from "../../games/shared/places.ts";
import { signed } from "../../i18n/format.ts";
import { SeatEmblem, useSeatColours } from "../../ui/icons/SeatEmblem.tsx";
import { ResultPicture } from "./ResultPicture.tsx";
import { pointsOf, verdictOf } from "./verdict.ts";

interface Props {
  game: GameId;
  tally: Tally;
  players: readonly SeatedPlayer[];
  /** The winner's best pieces. */
  trophy: readonly string[];
  tv: boolean;
}

const LONG_VERDICT = 24;

/** Who won. On a device that can share it, a picture says so. */
export function Winner({ game, tally, players, trophy, tv }: Props): ReactElement {
  const colourOf = useSeatColours();
  const { scores, winners, early } = tally;
  const verdict = verdictOf(tally, players);
  const points = early ? t`It does not count in the series.` : pointsOf(tally);
  if (tv || early) {
    return (
      <div className="tally-verdict felt rimmed">
        {!early && (
          <div className="tally-paddles rise">
            {winners.map((seat) => (
              <SeatEmblem key={seat} seat={seat} paddle />
            ))}
          </div>
        )}
        <h2 className="call" data-long={verdict.length > LONG_VERDICT || undefined}>
          {verdict}
        </h2>
        <p>{points}</p>
      </div>
    );
  }
  const rows = ranked(scores).map((seat) => ({
    place: placeOf(scores, seat),
    name: nth(players, seat).name,
    colour: colourOf(seat),
    score: signed(nth(scores, seat)),
  }));
  return (
    <div className="tally-picture">
      <h2 className="visually-hidden">{verdict}</h2>
      <p className="visually-hidden">{points}</p>
      <ResultPicture result={{ game: listingOf(game).name, verdict, points, trophy, rows }} />
    </div>
  );
}
