// Asks a room's bots for their moves, each at the time that it names.
import { isDeepStrictEqual } from "node:util";
import { type Question, type Timing, timingOf } from "@going-once/bots";
import { GAMES, type Seat } from "@going-once/rules";
import {
  type Command,
  gameTimeAt,
  inputsOf,
  type PersonId,
  personOf,
  type Room,
  runningMatch,
  serverTimeOf,
} from "@going-once/rules/room";
import { hashOf } from "../platform/secrets.ts";
import type { DictionaryRef } from "../workers/tasks.ts";
import type { Services } from "./services.ts";

/** More than a person can change the table in the moment that a bot thinks for. */
const SECOND_THOUGHTS = 3;

export interface BotRoom {
  readonly code: string;
  room(): Room;
  dictionary(): Promise<DictionaryRef>;
  submit(person: PersonId, command: Command): Promise<unknown>;
}

export class BotSeats {
  private readonly waiting = new Map<Seat, { readonly timing: Timing; cancel(): void }>();
  /** The seats whose move is being worked out or committed. */
  private readonly moving = new Set<Seat>();
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly host: BotRoom,
  ) {}

  /** Times every bot that the game is waiting for. Call it after each change, which may hurry or delay one. */
  startAwaited(): void {
    try {
      this.scheduleMoves();
    } catch (error) {
      this.fault(error);
    }
  }

  stop(): void {
    this.isStopped = true;
    this.cancelAll();
  }

  private cancelAll(): void {
    for (const { cancel } of this.waiting.values()) cancel();
    this.waiting.clear();
  }

  private fault(err: unknown): void {
    if (this.isStopped) return;
    this.services.counts.faults++;
    this.services.log.error({ room: this.host.code, err }, "a bot could not move");
  }

  private scheduleMoves(): void {
    const room = this.host.room();
    const match = runningMatch(room);
    if (this.waiting.size === 0 && !match?.participants.seats.includes("bot")) return;
    const planned = new Map(this.waiting);
    this.cancelAll();
    if (this.isStopped || !match) return;
    const { clock } = this.services;
    for (const seat of match.participants.seats.keys()) {
      const question = this.moving.has(seat) ? null : this.questionFor(room, seat);
      const timing = question && timingOf(question, planned.get(seat)?.timing ?? null);
      const due = timing && serverTimeOf(match.clock, timing.at);
      if (!timing || due === null) continue;
      const move = (): void => void (match.header.knownDeal ? this.moveInTurn(seat) : this.move(seat));
      const cancel = clock.after(Math.max(0, due - clock.now()), move);
      this.waiting.set(seat, { timing, cancel });
    }
  }

  /** Null unless a bot has this seat, and the game is running. */
  private questionFor(room: Room, seat: Seat): Question | null {
    const match = runningMatch(room);
    if (match?.participants.seats[seat] !== "bot" || match.clock.since === null) return null;
    const level = personOf(room, match.seats[seat]?.people[0] ?? null)?.level;
    if (!room.play || !level) return null;
    const game = GAMES[match.header.game];
    const { state } = room.play;
    const hand = game.hand(state, seat);
    // A hash, so that it outlasts a restart and tells the bot nothing of the shuffle.
    const seatSeed = hashOf(`bot ${seat}:${match.header.seed}`);
    return {
      game: match.header.game,
      level,
      table: game.table(state),
      hand,
      seen: game.seen(state, seat),
      now: gameTimeAt(match.clock, this.services.clock.now()),
      // From the hand, so that the same deal and the same play meet the same bot.
      seed: `${seatSeed} ${JSON.stringify(hand)}`,
      seatSeed,
    };
  }

  /**
   * In a known deal the same play must meet the same answer, however fast the server is. So timers only set
   * the pace: bots move one at a time, and the one that moved longest ago is next.
   */
  private async moveInTurn(timed: Seat): Promise<void> {
    // This timer stays due, and is set again once the move under way is done.
    if (this.moving.size > 0) return;
    const { play } = this.host.room();
    const lastMoveOf = (seat: Seat): number =>
      inputsOf(play).findLastIndex((input) => input.kind === "move" && input.by === seat);
    const [seat = timed] = [...this.waiting.keys()].sort((a, b) => lastMoveOf(a) - lastMoveOf(b) || a - b);
    // The two change places, so that the table's pace is as it would have been.
    const later = this.waiting.get(seat);
    if (later) this.waiting.set(timed, later);
    await this.move(seat);
  }

  private async move(seat: Seat): Promise<void> {
    this.waiting.get(seat)?.cancel();
    this.waiting.delete(seat);
    this.moving.add(seat);
    try {
      const { match } = this.host.room();
      const person = match?.seats[seat]?.people[0];
      const move = await this.think(seat, match?.header.knownDeal ? SECOND_THOUGHTS : 0);
      if (move !== null && match && person)
        await this.host.submit(person, { type: "move", match: match.number, move });
    } catch (error) {
      this.fault(error);
    }
    this.moving.delete(seat);
    this.startAwaited();
  }

  /** Thinks again, up to so many times, if the position changed meanwhile. */
  private async think(seat: Seat, again: number): Promise<unknown> {
    const question = this.questionFor(this.host.room(), seat);
    if (!question) return null;
    const move = await this.services.workers.run("bots", "move", {
      question,
      dictionary: await this.host.dictionary(),
    });
    if (again === 0) return move;
    const now = this.questionFor(this.host.room(), seat);
    const isSame = isDeepStrictEqual([now?.table, now?.hand], [question.table, question.hand]);
    return isSame ? move : this.think(seat, again - 1);
  }
}
