// What the HTTP routes ask of a loaded room. It may be in another process, so all of this is JSON,
// and a call whose answer was lost is made again.
import type { RoomFacts, RosterLength } from "@going-once/protocol";
import { type Attempt, accept, type Refusal, type Result } from "@going-once/rules";
import {
  attemptsFor,
  isOnlineHuman,
  type Person,
  type PersonId,
  personOf,
  phaseOf,
  type Room,
  type UntimedInput,
  type WordList,
  whyNotDelete,
  whyNotSetWordList,
} from "@going-once/rules/room";
import { refuse } from "../../platform/messages.ts";
import { asKnownAmong } from "../commands/look-alikes.ts";
import { checkNameIn } from "../commands/prepare-command.ts";
import type { LiveRoom } from "../live-room.ts";

/** What a room gives somebody whose token it knows, to connect with. */
export interface Ticket {
  readonly person: PersonId;
  readonly tokenHash: string;
  /** Rises with each ticket that a room gives out. */
  readonly serial: number;
  /** Without it, its client takes the roster from Colyseus's state. */
  readonly roster?: RosterLength | undefined;
}

/** `by` is the hash of the token, if any, that a screen came with. */
type Newcomer = { name: string; wish?: Person["wish"] | undefined } | { screen: true; by: string };

function knows({ people, claims }: Room, tokenHash: string): boolean {
  return [...people, ...claims].some((known) => known.tokenHash === tokenHash);
}

function settled(refusal: Refusal | null): Result<null> {
  return refusal ?? accept(null);
}

function countSpectators({ people }: Room): number {
  return people.filter(({ wish, kind }) => wish === "watch" && kind !== "bot").length;
}

export class RoomRpc {
  constructor(private readonly live: LiveRoom) {}

  call<Name extends RpcMethod>(name: Name, input: RpcInput<Name>): Promise<Result<unknown>> {
    return (this[name] as (given: RpcInput<Name>) => Promise<Result<unknown>>).call(this, input);
  }

  async facts(_: null): Promise<Result<RoomFacts>> {
    const { room, code } = this.live;
    const players = room.people.filter(({ wish, gone }) => wish === "play" && !gone).length;
    return accept({
      code,
      game: room.game,
      phase: phaseOf(room),
      host: personOf(room, room.host)?.name ?? "",
      players,
      spectators: countSpectators(room),
      locked: room.switches.locked,
      hasTeams: room.teams !== null || room.isClass,
      picksNames: room.switches.pickNames,
      hidesCode: room.switches.hideCode,
      language: room.language,
    });
  }

  async join({ who, tokenHash }: { who: Newcomer; tokenHash: string }): Promise<Result<null>> {
    const { limits } = this.live.services;
    const joining = { type: "join", tokenHash, mostSpectators: limits.spectators } as const;
    return this.admit(tokenHash, (room) => {
      if ("screen" in who) {
        const isInvited = personOf(room, room.host)?.tokenHash === who.by;
        return accept({ ...joining, kind: "screen", name: "Big screen", wish: "watch", isInvited });
      }
      const name = room.switches.pickNames ? accept("") : checkNameIn(room, who.name, limits);
      // A player may always choose to watch, so seats must not be a way round the limit on spectators.
      const wish = countSpectators(room) > limits.spectators ? "watch" : (who.wish ?? "play");
      return name.ok ? accept({ ...joining, kind: "human", name: name.value, wish }) : name;
    });
  }

  async claim(claim: { name: string; number: number; tokenHash: string }): Promise<Result<null>> {
    return this.admit(claim.tokenHash, ({ people }) =>
      accept({ type: "claim", ...claim, name: asKnownAmong(people, claim.name) }),
    );
  }

  async withdrawClaim(tokenHash: string): Promise<Result<null>> {
    return settled(await this.live.submit(() => accept({ type: "withdraw-claim", tokenHash })));
  }

  async issuePass({ tokenHash, hash }: { tokenHash: string; hash: string }): Promise<Result<null>> {
    return this.submitAs(tokenHash, (person) => ({ type: "issue-pass", person, hash }));
  }

  async usePass(pass: { hash: string; tokenHash: string }): Promise<Result<null>> {
    return this.admit(pass.tokenHash, () => accept({ type: "use-pass", ...pass }));
  }

  async identify(tokenHash: string): Promise<Result<Ticket>> {
    const { people, claims } = this.live.room;
    const person = people.find((known) => known.tokenHash === tokenHash);
    if (!person) {
      if (!claims.some((claim) => claim.tokenHash === tokenHash)) return refuse("unknown-token");
      return refuse(people.some(isOnlineHuman) ? "awaiting-approval" : "awaiting-approval.nobody");
    }
    this.live.postponeUnload();
    return accept({ person: person.id, tokenHash, serial: this.live.nextSerial() });
  }

  async checkHost(tokenHash: string): Promise<Result<null>> {
    const ticket = await this.identify(tokenHash);
    if (!ticket.ok) return ticket;
    return ticket.value.person === this.live.room.host ? accept(null) : refuse("host-only.address");
  }

  /** Asked before an upload is read, so that only a host can make the server read one. */
  async mayUpload(tokenHash: string): Promise<Result<PersonId>> {
    const ticket = await this.identify(tokenHash);
    if (!ticket.ok) return ticket;
    return whyNotSetWordList(this.live.room, ticket.value.person) ?? accept(ticket.value.person);
  }

  /** The id of the room's list, for its host alone. */
  async wordListId(tokenHash: string): Promise<Result<string | null>> {
    const host = await this.mayUpload(tokenHash);
    return host.ok ? accept(this.live.room.wordList?.id ?? null) : host;
  }

  async useWordList({ tokenHash, list }: { tokenHash: string; list: WordList }): Promise<Result<null>> {
    // An upload takes time, in which the token may have been withdrawn.
    const submit = () => this.submitAs(tokenHash, (by) => ({ type: "word-list", by, list }));
    return this.live.words.change(list.id, submit, () => this.live.room);
  }

  /** The part of a game's report that only the room has, for that game's teacher alone. */
  async attempts({ tokenHash, id }: { tokenHash: string; id: string }): Promise<Result<readonly Attempt[]>> {
    const ticket = await this.identify(tokenHash);
    return ticket.ok ? attemptsFor(this.live.room, ticket.value.person, id) : ticket;
  }

  async deleteRoom(tokenHash: string): Promise<Result<null>> {
    const ticket = await this.identify(tokenHash);
    if (!ticket.ok) return ticket;
    return settled(whyNotDelete(this.live.room, ticket.value.person) ?? (await this.live.delete()));
  }

  /** Submits an input for whoever holds this token when its turn in the queue comes. */
  private async submitAs(tokenHash: string, make: (by: PersonId) => UntimedInput): Promise<Result<null>> {
    const refusal = await this.live.submit(({ people }) => {
      const by = people.find((person) => person.tokenHash === tokenHash)?.id;
      return by === undefined ? refuse("unknown-token") : accept(make(by));
    });
    return settled(refusal);
  }

  /** Lets a token in, once. A repeat may be queued right behind the first, so it is looked for in the queue's order. */
  private async admit(tokenHash: string, make: (room: Room) => Result<UntimedInput>): Promise<Result<null>> {
    const refusal = await this.live.submit((room) =>
      knows(room, tokenHash) ? refuse("unavailable") : make(room),
    );
    return knows(this.live.room, tokenHash) ? accept(null) : settled(refusal);
  }
}

export type RpcMethod = Exclude<keyof RoomRpc, "call">;
export type RpcInput<Name extends RpcMethod> = Parameters<RoomRpc[Name]>[0];
export type RpcOutput<Name extends RpcMethod> = Awaited<ReturnType<RoomRpc[Name]>>;
