// People's numbered commands: each acts once at most, and never gets two different answers.
import { type Answer, toWireRefusal } from "@going-once/protocol";
import type { Refusal, Result } from "@going-once/rules";
import {
  type Command,
  lastCommandOf,
  type PersonId,
  personOf,
  type Room,
  type UntimedInput,
} from "@going-once/rules/room";
import { refuse } from "../../platform/messages.ts";
import { perMinute, TokenBuckets } from "../../platform/token-bucket.ts";
import type { Broadcaster } from "../connections/broadcaster.ts";
import type { Journal } from "../log/journal.ts";
import type { RoomWords } from "../room-words.ts";
import type { Services } from "../services.ts";
import { CommandNumbers } from "./command-numbers.ts";
import { prepareCommand } from "./prepare-command.ts";
import { ReactionPool } from "./reaction-pool.ts";

export class CommandQueue {
  readonly numbers = new CommandNumbers();
  readonly reactions: ReactionPool;
  private readonly talk: TokenBuckets<PersonId>;

  constructor(
    private readonly services: Services,
    private readonly journal: Journal,
    private readonly broadcaster: Broadcaster,
    private readonly words: RoomWords,
  ) {
    const { clock, limits } = services;
    this.talk = new TokenBuckets(clock, perMinute(limits.talkPerMinute, limits.talkBurst));
    this.reactions = new ReactionPool(services, journal);
  }

  /** Queues a command, to be answered after its commit, or says at once why not. */
  take(person: PersonId, n: number, command: Command): Refusal | null {
    const { numbers, journal } = this;
    if (numbers.isInFlight(person, n)) return null;
    const stale = numbers.whyNotNew(journal.room, person, n);
    if (stale) return stale;
    const isTalk = command.type === "chat" || command.type === "react";
    if (isTalk && !this.talk.take(person)) return refuse("too-fast");
    numbers.begin(person, n);
    const done = (refusal: Refusal | null): void => {
      numbers.end(person, n, refusal);
      this.broadcaster.answer(person, refusal ? this.refused(n, refusal) : n);
    };
    const mayPool = command.type === "react" && personOf(journal.room, person)?.kind === "human";
    if (mayPool && this.reactions.take({ by: person, emoji: command.emoji, done })) return null;
    journal.submit({
      make: (room) => this.inputOf(room, person, command, n),
      ifRefused: ({ isClass }, { code }) =>
        isClass && command.type === "move"
          ? {
              type: "refused-move",
              by: person,
              move: command.move,
              code,
              most: this.services.limits.refusedWordsKept,
            }
          : null,
      done,
    });
    return null;
  }

  /** The answer to a command that was not queued. Null if the same number is in flight, and will be answered. */
  reject(person: PersonId, n: number, refusal: Refusal): Answer | null {
    const { numbers, journal } = this;
    if (numbers.isInFlight(person, n)) return null;
    const stale = n > 0 ? numbers.whyNotNew(journal.room, person, n) : null;
    if (!stale && refusal.code !== "malformed") numbers.end(person, n, refusal);
    return this.refused(n, stale ?? refusal);
  }

  /** A command as the rules take it. A bot's has no number of its own, and takes the next. */
  inputOf(room: Room, by: PersonId, command: Command, n = lastCommandOf(room, by) + 1): Result<UntimedInput> {
    const dictionary = this.words.dictionary(room);
    return prepareCommand(room, { type: "command", by, n, command, dictionary }, this.services);
  }

  private refused(n: number, refusal: Refusal): Answer {
    this.services.counts.refusals++;
    return { n, ...toWireRefusal(refusal) };
  }
}
