// People's numbered commands: each acts once at most, and never gets two different answers.
import type { Answer } from "@going-once/protocol";
import { accept, type Refusal, type Result } from "@going-once/rules";
import {
  type Command,
  type Happening,
  lastCommandOf,
  type PersonId,
  type Room,
} from "@going-once/rules/room";
import { Allowances, perMinute } from "../allowance.ts";
import { refuse } from "../refusals.ts";
import type { Services } from "../services.ts";
import type { Audience } from "./audience.ts";
import type { Journal } from "./journal.ts";
import { CommandNumbers } from "./numbers.ts";
import type { RoomWords } from "./room-words.ts";
import { screenCommand } from "./screening.ts";

export class Commands {
  readonly numbers = new CommandNumbers();
  private readonly talk: Allowances<PersonId>;

  constructor(
    private readonly services: Services,
    private readonly journal: Journal,
    private readonly audience: Audience,
    private readonly words: RoomWords,
  ) {
    const { clock, limits } = services;
    this.talk = new Allowances(clock, perMinute(limits.talkPerMinute, limits.talkBurst));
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
    journal.submit({
      make: (room) => this.inputOf(room, person, command, n),
      done: (refusal) => {
        numbers.end(person, n, refusal);
        this.audience.answer(person, refusal ? this.refused(n, refusal) : n);
      },
    });
    return null;
  }

  /** The answer to a command that is not queued. Null if an earlier copy is, whose answer will do. */
  turnAway(person: PersonId, n: number, refusal: Refusal): Answer | null {
    const { numbers, journal } = this;
    if (numbers.isInFlight(person, n)) return null;
    const stale = n > 0 ? numbers.whyNotNew(journal.room, person, n) : null;
    if (!stale && refusal.code !== "malformed") numbers.end(person, n, refusal);
    return this.refused(n, stale ?? refusal);
  }

  /** A command as it is logged. A bot's has no number of its own, and takes the next. */
  inputOf(room: Room, by: PersonId, command: Command, n = lastCommandOf(room, by) + 1): Result<Happening> {
    const screened = screenCommand(room, command, this.words.dictionary(room), this.services);
    return screened.ok ? accept({ type: "command", by, n, ...screened.value }) : screened;
  }

  private refused(n: number, { code, message }: Refusal): Answer {
    this.services.counts.refusals++;
    return { n, code, message };
  }
}
