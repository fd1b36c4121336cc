import { type MatchView, seatOf } from "@going-once/rules/room";
import { type ReactElement, use, useEffect, useState } from "react";
import { rememberHash } from "../../device/seed-hashes.ts";
import { useTitle } from "../../device/title.ts";
import { listingOf } from "../../games/registry.ts";
import type { GameScreens } from "../../games/screens.ts";
import { Briefing } from "../briefing/Briefing.tsx";
import { LazyBacking } from "../crowd/LazyBacking.tsx";
import type { Voice } from "../speech/narrator.ts";
import { screenReader } from "../speech/voices.ts";
import { useRoom } from "../state/context.ts";
import { TeamBar } from "../teams/TeamBar.tsx";
import { useTeamTurn } from "../teams/team-turn.ts";
import { loadEnding } from "./ending.ts";
import { Introduction, useIntroduction } from "./Introduction.tsx";
import { Pausable } from "./Pausable.tsx";
import { TurnCue } from "./TurnCue.tsx";
import { useTableProps } from "./table-props.ts";

/** Late enough to leave the start of a game its bandwidth. */
const FETCH_ENDING_MS = 20_000;

/** Stays true for `length` ms after the game ends, so that its last move can be watched. */
function useLastLook(isOver: boolean, length: number): boolean {
  const [isLooking, setLooking] = useState(!isOver);
  useEffect(() => {
    if (!isOver) return;
    const timer = setTimeout(() => setLooking(false), length);
    return () => clearTimeout(timer);
  }, [isOver, length]);
  return isLooking;
}

/** One game, from its first move to its tally. Each game needs a new key. */
export function Match({
  match,
  screens,
  tv = false,
  voice = screenReader,
}: {
  match: MatchView;
  screens: GameScreens;
  tv?: boolean;
  voice?: Voice;
}): ReactElement {
  const { you, crowd } = useRoom();
  const [team, props] = useTeamTurn(match, screens, useTableProps(match, voice));
  const { tally, briefing } = match;
  const [isSeenLive] = useState(tally === null);
  const isLooking = useLastLook(tally !== null, tally?.early ? 0 : screens.lastLook);

  useEffect(() => {
    if (isSeenLive) rememberHash(match.seedHash);
  }, [isSeenLive, match.seedHash]);

  useEffect(() => {
    const timer = setTimeout(() => void loadEnding(match.game), FETCH_ENDING_MS);
    return () => clearTimeout(timer);
  }, [match.game]);

  const introduction = useIntroduction(match);
  const call =
    tv || tally || briefing || introduction || match.paused || props.advising ? null : screens.callFor(props);
  useTitle(call ? `● ${call}` : listingOf(match.game).name);

  if (tally && !isLooking) {
    const [{ Ending }, show] = use(loadEnding(match.game));
    return <Ending {...props} match={match} tally={tally} show={show} lastLook={screens.lastLook} tv={tv} />;
  }
  const Tv = tv && use(loadEnding(match.game))[1].Tv;
  const table = Tv ? (
    <Tv {...props} crowdView={crowd} />
  ) : (
    <screens.Table key={seatOf(match, you)} {...props} />
  );
  return (
    <Pausable match={match}>
      {team && (
        <TeamBar team={briefing ? { ...team, holder: null } : team} screens={screens} say={props.say} />
      )}
      {briefing ? (
        <Briefing
          match={match}
          briefing={briefing}
          steps={screens.briefing(match.options)}
          say={props.say}
          tv={tv}
        />
      ) : introduction ? (
        <Introduction game={match.game} {...introduction} {...props} />
      ) : (
        table
      )}
      {props.crowd && !briefing && <LazyBacking {...props} crowd={props.crowd} match={match} />}
      <TurnCue isCalled={call !== null} inView={screens.chimesInView} />
    </Pausable>
  );
}
