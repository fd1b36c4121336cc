import type { CrowdOutcome, Seat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { Icon } from "../../ui/icons/Icon.tsx";
import { useSeatColours } from "../../ui/icons/SeatEmblem.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { Tile } from "../../ui/pieces/Tile.tsx";

interface Props {
  outcome: CrowdOutcome;
  words: readonly string[];
  seat: Seat;
  player: string;
  /** The crowd's best find, if it is one of these words. */
  bestFind: string | null;
}

/** A spectator's words, and their score beside that of the player whose rack it was. */
export function Duel({ outcome, words, seat, player, bestFind }: Props): ReactElement {
  const { points, theirs, place, of: count } = outcome;
  const colourOf = useSeatColours();
  const sides = [
    { seat: null, name: t({ message: "You", context: "in place of a name" }), score: points },
    { seat, name: player, score: theirs },
  ];
  return (
    <>
      <ul className="crowd-duel plain-list" aria-label={t`Points for words alone`}>
        {sides.map(({ seat, name, score }) => (
          <li key={seat} style={{ "--share": score / Math.max(points, theirs) } as CSSProperties}>
            <PlayerName seat={seat} name={name} />
            <span className="crowd-bar" style={{ color: seat === null ? "var(--brass)" : colourOf(seat) }} />
            <b className="display">{score}</b>
          </li>
        ))}
      </ul>
      <p className="soft small">
        <Trans>Words alone: no tokens or commissions.</Trans>
      </p>
      <ul className="crowd-words plain-list" aria-label={t`Your words`}>
        {words.map((word) => (
          <li key={word}>
            <span role="img" aria-label={word}>
              {[...[...word].entries()].map(([at, letter]) => (
                <Tile key={at} letter={letter} selected={word === bestFind} />
              ))}
            </span>
          </li>
        ))}
      </ul>
      <p className="crowd-honours">
        {count > 1 && (
          <span className="plaque">
            {place === 1 && <Icon name="crown" />}{" "}
            <Trans>
              No. {place} of {count} in the crowd
            </Trans>
          </span>
        )}
        {bestFind && (
          <span className="plaque">
            <Trans>Best find: {bestFind}</Trans>
          </span>
        )}
      </p>
    </>
  );
}
