// The finale's running order: the game's own count, with the room's steps around it.
import type { CrowdResult, GameTypes, Tally } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { Award, FinaleStep, GameShow, SeatedPlayer } from "../../games/screens.ts";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { Owl } from "../../ui/pieces/Owl.tsx";
import { crowdAwards } from "../tally/crowd-awards.tsx";
import { pointsOf, verdictOf } from "../tally/verdict.ts";
import { endsOf, roomForCount } from "./timeline.ts";

const MS = { opening: 2200, winner: 4200, award: 3600, crowd: 3000 };

export interface Script {
  readonly steps: readonly FinaleStep[];
  readonly ends: readonly number[];
  /** The step at which the winner is named. */
  readonly crowning: number;
}

export interface Ended {
  readonly show: Pick<GameShow, "count" | "awards">;
  readonly table: GameTypes["table"];
  readonly players: readonly SeatedPlayer[];
  readonly tally: Tally;
  readonly crowd: CrowdResult | null;
}

function openingOf(players: Ended["players"]): FinaleStep {
  return {
    ms: MS.opening,
    heading: t`The finale`,
    seats: [],
    picture: <Owl />,
    caption: t`Hush, everyone. Who has won?`,
    spoken: t`And now, the result.`,
    scores: players.map(() => 0),
    sound: "roll",
  };
}

function crowningOf({ tally, players }: Ended): FinaleStep {
  const verdict = verdictOf(tally, players);
  const points = pointsOf(tally);
  return {
    ms: MS.winner,
    heading: t`The result`,
    seats: [],
    picture: (
      <div className="finale-paddles" data-many={tally.winners.length > 3 || undefined}>
        {tally.winners.map((seat) => (
          <SeatEmblem key={seat} seat={seat} paddle />
        ))}
      </div>
    ),
    caption: (
      <>
        <b className="finale-verdict">{verdict}</b> {points}
      </>
    ),
    spoken: `${verdict}, ${points}.`,
    scores: tally.scores,
    sound: "win",
  };
}

export function scriptOf(ended: Ended): Script {
  const { show, table, players, tally, crowd } = ended;
  const stepOf =
    (ms: number) =>
    ({ title, seats, text, picture }: Award): FinaleStep => ({
      ms,
      heading: title,
      seats,
      picture,
      caption: text,
      spoken: `${title}. ${text}`,
      scores: tally.scores,
      sound: "gavel",
    });
  const before = [openingOf(players)];
  const after = [
    crowningOf(ended),
    ...show.awards(table, players).map(stepOf(MS.award)),
    ...crowdAwards(crowd, players).map(stepOf(MS.crowd)),
  ];
  const lengths = (steps: readonly FinaleStep[]): number[] => steps.map(({ ms }) => ms);
  const count = show.count(table, players, roomForCount(lengths([...before, ...after])));
  return {
    steps: [...before, ...count, ...after],
    ends: endsOf(lengths(before), lengths(count), lengths(after)),
    crowning: before.length + count.length,
  };
}
