import { creditedIn, type GameTypes, type Result } from "@going-once/rules";
import type { CrowdMove } from "@going-once/rules/crowd";
import { type MatchView, type PersonId, seatOf } from "@going-once/rules/room";
import { useMemo } from "react";
import type { SeatedPlayer, TableProps } from "../../games/screens.ts";
import { narrator, type Voice } from "../speech/narrator.ts";
import { auctioneerOf } from "../state/auctioneer.ts";
import { useRunning } from "../state/clock.ts";
import { showRefusal, useRoom } from "../state/context.ts";
import { draftsPrefix } from "./drafts.ts";

type Props = TableProps<GameTypes>;

/** Commands that are sent only to be refused, and so are never drawn as if they had worked. */
const hopeless = new WeakSet<object>();

/** What a game's screens are given. The functions stay the same for the whole game. */
export function useTableProps(match: MatchView, voice: Voice): Props {
  const { room, session, code, you, table, hand, roster, pending, mayPause, crowd, person } = useRoom();
  const { number, seats } = match;
  const auctioneer = auctioneerOf(match);
  const hasEnded = match.tally !== null;

  const actions = useMemo(
    (): Pick<Props, "now" | "send" | "ask" | "onEvents" | "say" | "pause"> => ({
      now: () => session.gameTime(),
      async send(move) {
        const result = await session.send({ type: "move", match: number, move });
        showRefusal(result);
        return result;
      },
      ask: (query) => session.ask(query) as Promise<Result<never>>,
      onEvents: (listener) =>
        session.onEvents((events) => {
          const { seen } = session.snapshot;
          if (seen?.room.match?.number === number) listener(events, seen.table);
        }),
      say: narrator(voice),
      pause: () => void session.send({ type: "pause", match: number, paused: true }).then(showRefusal),
    }),
    [session, number, voice],
  );

  const participants = useMemo(() => {
    const seated = (ids: readonly PersonId[], name: string): SeatedPlayer => {
      const people = roster.people.filter(({ id }) => ids.includes(id));
      return {
        name,
        bot: people[0]?.kind === "bot",
        away: people.every(({ away }) => away),
        you: ids.includes(you),
      };
    };
    const seller = roster.people.find(({ id }) => id === auctioneer);
    return {
      players: seats.map((seat) => seated(hasEnded ? creditedIn(seat) : seat.people, seat.name)),
      auctioneer: seller ? seated([seller.id], seller.name) : null,
    };
  }, [roster, seats, auctioneer, you, hasEnded]);

  const moves = useMemo(
    () =>
      pending.flatMap((command) =>
        command.type === "move" && command.match === number && !hopeless.has(command) ? [command.move] : [],
      ),
    [pending, number],
  );

  const seat = seatOf(match, you);
  const mayPlayAlong = person(you)?.kind === "human" && !match.tookPart.includes(you);
  async function playAlong(move: CrowdMove): Promise<Result<void>> {
    const result = await session.playAlong(number, move);
    showRefusal(result);
    return result;
  }
  function noteRefused(move: unknown): void {
    const command = { type: "move", match: number, move } as const;
    hopeless.add(command);
    void session.send(command);
  }
  return {
    noteRefused: room.isClass ? noteRefused : undefined,
    ...actions,
    ...participants,
    table,
    hand,
    running: useRunning(match.clock),
    pending: moves,
    pause: mayPause ? actions.pause : null,
    storageKey: `${draftsPrefix(code)}${number}:${seat ?? "none"}`,
    crowd: mayPlayAlong ? { view: crowd, send: playAlong } : undefined,
  };
}
