import type { GameTypes, Tally } from "@going-once/rules";
import type { MatchView } from "@going-once/rules/room";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useEffectEvent, useMemo } from "react";
import type { GameShow, TableProps } from "../../games/screens.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { playForTable } from "../../ui/effects/sound.ts";
import { useRoom } from "../state/context.ts";
import { useRecorded } from "../tally/finished.ts";
import { useNotedTry } from "../tally/first-try.ts";
import { TallyFrame } from "../tally/TallyFrame.tsx";
import { Finale } from "./Finale.tsx";
import { scriptOf } from "./script.tsx";
import { useStep } from "./step.ts";

interface Props extends Pick<TableProps<GameTypes>, "table" | "players" | "say"> {
  match: MatchView;
  tally: Tally;
  show: GameShow;
  /** How long the table stayed up after the game ended. */
  lastLook: number;
  tv: boolean;
}

/** The finale, and then the tally. */
export function Ending({ match, tally, show, table, players, lastLook, say, tv }: Props): ReactElement {
  const { isHost, act, crowd } = useRoom();
  const { finaleSince, number } = match;
  useNotedTry(match, tally);
  const script = useMemo(
    () => scriptOf({ show, table, players, tally, crowd: crowd.result }),
    [show, table, players, tally, crowd.result],
  );
  const at = useStep(script.ends, finaleSince === null ? null : finaleSince + lastLook);
  const step = script.steps[at];
  useRecorded(match, tally, show, tv);

  const begin = useEffectEvent(() => {
    if (!step) return;
    // A loudspeaker drops a line to keep up with the picture. A screen reader is told everything.
    if (tv) say(step.brief ?? step.spoken, "finale");
    else say(step.spoken, String(at));
    playForTable(step.sound, step.sound === "word" ? Math.round((12 * at) / script.crowning) - 7 : 0);
  });
  useEffect(() => begin(), [at]);

  if (!step) {
    return (
      <TallyFrame match={match} tally={tally} show={show} table={table} players={players} say={say} tv={tv} />
    );
  }
  return (
    <Finale script={script} at={at} players={players} winners={tally.winners}>
      {isHost && (
        <Button onClick={() => act({ type: "skip-finale", match: number })}>
          <Trans>Skip the finale</Trans>
        </Button>
      )}
    </Finale>
  );
}
