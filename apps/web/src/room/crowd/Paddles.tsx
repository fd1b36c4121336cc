import { isolate, type Seat } from "@going-once/rules";
import type { MatchView } from "@going-once/rules/room";
import { ph, t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement } from "react";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";

interface Props {
  match: MatchView;
  backed: Seat | null;
  onChoose: (seat: Seat) => void;
}

/** On a phone, more than this take several rows of smaller paddles. */
const IN_A_ROW = 4;

/** A paddle to pick up for each seat that can win. */
export function Paddles({ match, backed, onChoose }: Props): ReactElement {
  const seats = [...match.seats.entries()].filter(([, { people }]) => people.length > 0);
  const rows = Math.ceil(seats.length / IN_A_ROW);
  const style = { "--columns": Math.ceil(seats.length / rows) } as CSSProperties;
  return (
    <div className="backing-paddles" data-many={rows > 1 || undefined} style={style}>
      {seats.map(([seat, { name }], place) => (
        <button
          key={seat}
          type="button"
          style={{ "--place": place } as CSSProperties}
          aria-label={t({
            message: `Back ${ph({ name: isolate(name) })}`,
            comment: "Predict that this player wins",
          })}
          aria-pressed={seat === backed}
          onClick={() => onChoose(seat)}
        >
          <SeatEmblem seat={seat} paddle />
          <bdi title={name}>{name}</bdi>
        </button>
      ))}
    </div>
  );
}
