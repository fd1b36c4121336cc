import type { GameTypes, Tally } from "@going-once/rules";
import { type MatchView, seatOf } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef } from "react";
import { SITE } from "../../api/site.ts";
import { levelAbove } from "../../games/ladder/levels.ts";
import type { GameShow, TableProps } from "../../games/screens.ts";
import { useFit } from "../../games/shared/fit.ts";
import { Icon } from "../../ui/icons/Icon.tsx";
import { ReactionButtons } from "../chat/Reactions.tsx";
import { YourCrowdResult } from "../crowd/YourCrowdResult.tsx";
import { isLesson } from "../first-games/lesson.ts";
import { Wish } from "../people/Wish.tsx";
import { ReportButton } from "../report/ReportButton.tsx";
import { useRoom } from "../state/context.ts";
import { OtherWaysOn, RealGameBar } from "./AfterLesson.tsx";
import { Awards } from "./Awards.tsx";
import { crowdAwards } from "./crowd-awards.tsx";
import { dayOf } from "./first-try.ts";
import { GavelQuestion } from "./GavelQuestion.tsx";
import { KnownDealResult } from "./KnownDealResult.tsx";
import { NextOpponent, useBeaten } from "./NextOpponent.tsx";
import { Series } from "./Series.tsx";
import { TallyBar } from "./TallyBar.tsx";
import { TallyChallenge } from "./TallyChallenge.tsx";
import { verdictOf } from "./verdict.ts";
import { Winner } from "./Winner.tsx";
import "./TallyFrame.css";

interface Props extends Pick<TableProps<GameTypes>, "table" | "players" | "say"> {
  match: MatchView;
  tally: Tally;
  show: GameShow;
  tv: boolean;
}

/** The winner, where the game's points came from, and the way to the next game. */
export function TallyFrame({ match, tally, show, table, players, say, tv }: Props): ReactElement {
  const inRoom = useRoom();
  const { room, crowd } = inRoom;
  const wasLesson = isLesson(inRoom);
  const isOwnDeal = match.knownDeal !== undefined && !tv && seatOf(match, inRoom.you) !== null;
  const isDaily = isOwnDeal && dayOf(match) !== null;
  const beaten = useBeaten(match, tally, show);
  const hasNextOpponent = beaten && levelAbove(match.game, [beaten]);
  const verdict = verdictOf(tally, players);
  const scroller = useRef<HTMLDivElement>(null);
  useFit(scroller, "[data-tv] .tally-side", verdict);

  useEffect(() => say(`${verdict}.`, "finale"), [say, verdict]);
  // The focus is lost when the skip button or the winner's question is removed.
  useEffect(() => {
    if (document.activeElement === document.body) scroller.current?.focus();
  }, [room.next.roles.auctioneer?.asked]);

  const awards = tally.early ? [] : [...show.awards(table, players), ...crowdAwards(crowd.result, players)];
  const trophy = show.trophy(table, tally.winners[0] ?? 0);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section ref={scroller} className="tally-scroll" aria-label={t`Tally`} tabIndex={0}>
        <div className="tally-frame" data-tv={tv || undefined}>
          {isOwnDeal ? (
            <KnownDealResult match={match} tally={tally} show={show} table={table} verdict={verdict} />
          ) : (
            <Winner game={match.game} tally={tally} players={players} trophy={trophy} tv={tv} />
          )}
          <div className="tally-yours">
            {beaten && <NextOpponent match={match} beaten={beaten} />}
            {!tv && !wasLesson && !match.knownDeal && <GavelQuestion />}
            <YourCrowdResult />
            <ReportButton review={match.review} />
          </div>
          <div className="tally-count">
            <show.Tally table={table} players={players} review={match.review} tv={tv} />
          </div>
          <div className="tally-side">
            {!tv && <Awards awards={awards} />}
            {wasLesson ? (
              <OtherWaysOn />
            ) : (
              <div className="tally-after paper column">
                <Series match={match} />
                {!tv && (
                  <>
                    <a className="button" href={`${SITE}g/${match.review}`} target="_blank" rel="noreferrer">
                      <Icon name="eye" />
                      <Trans>Review this game</Trans>
                    </a>
                    {!isDaily && <TallyChallenge match={match} tally={tally} />}
                    <Wish />
                    {room.switches.talk && <ReactionButtons />}
                  </>
                )}
              </div>
            )}
          </div>
        </div>
      </section>
      {wasLesson && <RealGameBar />}
      {!tv && !wasLesson && <TallyBar match={match} leads={!isDaily && !hasNextOpponent} />}
    </>
  );
}
