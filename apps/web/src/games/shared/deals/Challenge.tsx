import { type GameId, isolate, type Seat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { signed } from "../../../i18n/format.ts";
import { listingOf } from "../../registry.ts";
import { type AskFirst, Share } from "./Share.tsx";

interface Props {
  game: GameId;
  review: string;
  seat: Seat;
  /** Whose result it is. Null for the sender's own. */
  who: string | null;
  points: number;
  askFirst?: AskFirst;
}

/** The link that deals a finished game again, from one of its seats. */
export function Challenge({ game, review, seat, who, points, askFirst }: Props): ReactElement {
  const [gameName, score, name] = [listingOf(game).name, signed(points), isolate(who ?? "")];
  const line =
    who === null
      ? t`I scored ${score} in ${gameName}. Can you beat my deal?`
      : t`${name} scored ${score} in ${gameName}. Can you beat that on the same deal?`;
  return (
    <Share
      label={t`Challenge a friend`}
      title={t`The challenge to send`}
      lines={[line]}
      path={`d/${review}?seat=${seat}`}
      askFirst={askFirst}
    />
  );
}
