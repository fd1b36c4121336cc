import { nth } from "@going-once/rules";
import type { Pick, Table } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { PlayingCard } from "../../../ui/pieces/PlayingCard.tsx";
import type { SeatedPlayer } from "../../screens.ts";
import { nameOrYou } from "../../shared/names.ts";
import { changeFrom } from "../scores/standing.ts";
import { face, gain } from "../wording.ts";
import "./Reveal.css";

interface Props {
  pick: Pick;
  table: Table;
  players: readonly SeatedPlayer[];
}

/** A picked stack, turned over beside its bid. */
export function Reveal({ pick, table, players }: Props): ReactElement {
  const { seat, cards, bid } = pick;
  const change = changeFrom(table, pick);
  const name = nameOrYou(players, seat);
  const points = gain(change);
  const magnitude = Math.abs(change);
  return (
    <figure className="hg-reveal" data-picker={seat}>
      <div className="hg-row">
        {cards.map((card, place) => (
          <PlayingCard
            key={card}
            {...face(card)}
            flipIn
            style={{ "--flip-delay": `${place * 0.08}s` } as CSSProperties}
          />
        ))}
        <PlayingCard {...face(bid)} className="hg-reveal-bid" />
      </div>
      <figcaption className="hg-caption">
        <SeatEmblem seat={seat} />
        <span>{nth(players, seat).you ? t`Your stack and bid` : name}</span>
        <b>
          <Trans>
            {points} <Plural value={magnitude} one="point" other="points" />
          </Trans>
        </b>
      </figcaption>
    </figure>
  );
}

/**
 * A rival's pick stays out of the tray, which is for the player's own cards.
 * It takes the middle of the table, or goes `aside` while the player has yet to choose from the stacks there.
 */
export function RivalsReveal({ aside, ...props }: Props & { aside: boolean }): ReactElement {
  return (
    <div className="hg-rivals-reveal felt lit" data-aside={aside || undefined}>
      <Reveal {...props} />
    </div>
  );
}
