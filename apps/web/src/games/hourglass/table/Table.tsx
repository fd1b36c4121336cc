import type { Hourglass } from "@going-once/rules/hourglass";
import { RULE_SET } from "@going-once/rules/hourglass";
import {
  type ReactElement,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { useKeys } from "../../../device/keys.ts";
import type { TableProps } from "../../screens.ts";
import { Guide } from "../guide/Guide.tsx";
import { showsWorth, suggestedCards } from "../guide/lesson.ts";
import { narrate } from "../narrate.ts";
import { type Beat, turnId } from "../pace/beats.ts";
import { usePace } from "../pace/shown.ts";
import { standingOf } from "../scores/standing.ts";
import { enterBeat, leaveBeat } from "./animation.ts";
import { useKeptFocus } from "./focus.ts";
import { Overview } from "./Overview.tsx";
import { RivalsReveal } from "./Reveal.tsx";
import { Seats } from "./Seats.tsx";
import { Stacks } from "./Stacks.tsx";
import { Status } from "./Status.tsx";
import { statusText } from "./status-text.ts";
import { CARD_KEYS, Tray } from "./Tray.tsx";
import { useTurn } from "./turn.ts";
import { pickOf } from "./worth.ts";
import "./Table.css";

interface Props extends TableProps<Hourglass> {
  /** A big screen has no tray, and draws this over the stacks. */
  centre?: (beat: Beat | null) => ReactNode;
}

export function Table({ centre, ...room }: Props): ReactElement {
  const { players } = room;
  const tv = centre !== undefined;
  // Announcements expire, or a screen reader could look up a card that has since been covered.
  const say = (text: string, topic?: string): void => room.say(text, topic, RULE_SET.show.card);
  const root = useRef<HTMLDivElement>(null);
  const [timedOut, setTimedOut] = useState(false);
  const shown = usePace(room, (next) => {
    leaveBeat(root.current, shown.beat);
    if (!next) return;
    say(narrate(next, players));
    setTimedOut(next.timedOut);
  });
  const turn = useTurn({ ...room, say }, shown);
  const { beat } = shown;
  const { table, hand } = turn;
  const standing = standingOf(table);

  const enter = useEffectEvent(() => beat && enterBeat(root.current, beat, hand?.seat ?? null));
  useLayoutEffect(() => {
    if (beat) enter();
  }, [beat]);

  const myTurn = turn.mine ? turnId(table) : null;
  const announceTurn = useEffectEvent(() => say(statusText(turn, beat, players), "turn"));
  useEffect(() => {
    if (myTurn !== null) announceTurn();
  }, [myTurn]);

  useKeptFocus(root);
  const cards = hand && hand.cards.length > 1 ? hand.cards : [];
  useKeys(
    Object.fromEntries([
      ...cards.map((card, place) => [CARD_KEYS[place], () => turn.chooseCard(card)]),
      ...table.stacks.map((_, stack) => [stack + 1, () => turn.chooseStack(stack)]),
    ]),
    hand !== null,
  );

  // The finale counts the scores. A player needs them until the last pick, but a big screen can stop sooner.
  const isEnding =
    room.table.phase.name === "tally" || (tv && table.round === table.rounds && table.phase.name === "pick");
  const toMove = table.phase.name === "tally" ? null : table.phase.turn.seat;
  const picked = beat?.event.type === "picked" ? beat.event : undefined;
  const active = picked && !turn.mine ? picked.seat : toMove;
  const myPick = hand ? pickOf(table, hand.seat) : undefined;
  const guided = hand && table.options.guided ? { table, hand, card: turn.card } : null;
  return (
    <div ref={root} className="hg-table felt" data-tv={tv || undefined}>
      <Status room={room} shown={shown} turn={turn} timedOut={timedOut} />
      <Seats table={table} players={players} standing={standing} active={active} hidesScores={isEnding} />
      {guided ? (
        <Guide sight={guided} say={say} />
      ) : (
        <Overview turn={turn} players={players} numbers={standing.numbers} tv={tv} />
      )}
      <Stacks turn={turn} glimpses={shown.glimpses} showsWorth={!guided || showsWorth(guided)} />
      {hand && picked && picked.seat !== hand.seat && (
        <RivalsReveal key={picked.seat} pick={picked} table={table} players={players} aside={!myPick} />
      )}
      {centre ? (
        centre(beat)
      ) : (
        <Tray
          turn={turn}
          pick={hand ? myPick : picked}
          players={players}
          suggested={guided && turn.mine ? suggestedCards(guided) : []}
        />
      )}
    </div>
  );
}
