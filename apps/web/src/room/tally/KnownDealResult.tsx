import { nth, type Tally } from "@going-once/rules";
import { type MatchView, seatOf } from "@going-once/rules/room";
import type { ReactElement } from "react";
import { firstTries, firstTryAt } from "../../device/daily.ts";
import { usePreference } from "../../device/preference.ts";
import type { GameShow } from "../../games/screens.ts";
import { DailyResult } from "../../games/shared/deals/DailyResult.tsx";
import { SideBySide } from "../../games/shared/deals/SideBySide.tsx";
import { useRoom } from "../state/context.ts";
import { dayOf } from "./first-try.ts";
import { SendBack } from "./SendBack.tsx";
import { TallyChallenge } from "./TallyChallenge.tsx";

interface Props {
  match: MatchView;
  tally: Tally;
  show: GameShow;
  table: unknown;
  verdict: string;
}

/** In place of the winner's picture, whose word would spoil the deal for whoever it was sent to. */
export function KnownDealResult({ match, verdict, ...rest }: Props): ReactElement {
  const { code, you } = useRoom();
  const [tries] = usePreference(firstTries);
  const game = { ...rest, review: match.review ?? "" };
  const [rival, day, seat] = [match.knownDeal?.rival, dayOf(match), seatOf(match, you)];
  const isPractice = day !== null && (firstTryAt(day, tries)?.room ?? code) !== code;
  return (
    <div className="tally-picture">
      <h2 className="visually-hidden">{verdict}</h2>
      {rival && (
        <SideBySide {...game} rival={rival} name={nth(match.seats, rival.seat).name}>
          {seat === rival.seat && (
            <SendBack review={game.review} points={nth(game.tally.scores, seat)} toBeat={rival.score} />
          )}
        </SideBySide>
      )}
      {day && seat !== null && (
        <DailyResult {...game} seat={seat} day={day} isPractice={isPractice}>
          <TallyChallenge match={match} tally={game.tally} />
        </DailyResult>
      )}
    </div>
  );
}
