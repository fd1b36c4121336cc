import type { GameTypes } from "@going-once/rules";
import { type MatchView, type PersonId, type PersonView, paddleHolder, seatOf } from "@going-once/rules/room";
import { useCallback, useLayoutEffect, useRef } from "react";
import type { GameScreens, TableProps } from "../../games/screens.ts";
import { showRefusal, useRoom } from "../state/context.ts";

type Props = TableProps<GameTypes>;

export interface TeamTurn {
  readonly seat: number;
  readonly name: string;
  readonly people: readonly PersonView[];
  /** Null while they all play at once. */
  readonly holder: PersonId | null;
}

/** This person's team, if they are in one, and a game's props with their moves sent as the paddle allows. */
export function useTeamTurn(
  match: MatchView,
  { teamPlay }: GameScreens,
  props: Props,
): [TeamTurn | null, Props] {
  const { session, you, person } = useRoom();
  const { number, seats } = match;
  const seat = seatOf(match, you) ?? -1;
  const held = seats[seat];
  const people = held?.people.flatMap((id) => person(id) ?? []) ?? [];
  const isTeam = held !== undefined && held.team !== null;
  const turn = isTeam ? (teamPlay?.turnOf(props.table, seat) ?? null) : null;
  const holder = turn === null ? null : paddleHolder(people, turn);
  const advising = holder !== null && holder !== you;

  // What the screen showed decides, so a suggestion never becomes a bid because the paddle has just moved.
  const isAdvising = useRef(advising);
  useLayoutEffect(() => {
    isAdvising.current = advising;
  });
  const { send: makeMove } = props;
  const send = useCallback<Props["send"]>(
    async (move) => {
      if (!isAdvising.current || !teamPlay?.needsPaddle(move)) return makeMove(move);
      const result = await session.send({ type: "suggest", match: number, move });
      showRefusal(result);
      return result;
    },
    [session, number, teamPlay, makeMove],
  );
  return [isTeam ? { seat, name: held.name, people, holder } : null, { ...props, send, advising }];
}
