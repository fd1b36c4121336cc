import type { Seen, Session, Snapshot } from "@going-once/client";
import type { Result } from "@going-once/rules";
import { type Command, type MatchView, type PersonId, type PersonView, seatOf } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { createContext, use } from "react";
import { SITE } from "../../api/site.ts";
import { worded } from "../../i18n/worded.ts";
import { toast } from "../toasts/toast.ts";
import { auctioneerOf } from "./auctioneer.ts";
import { optimisticRoom } from "./optimistic.ts";

/** The room that this page is in, for every part of its screen. */
export interface InRoom
  extends Seen,
    Pick<Snapshot, "status" | "pending" | "crowd" | "suggestions" | "limits" | "invite"> {
  readonly code: string;
  readonly token: string;
  /** The room's address, as other devices can open it. */
  readonly link: string;
  readonly session: Session;
  readonly isHost: boolean;
  /** The game that is on: null in the lobby and at the tally. */
  readonly playing: MatchView | null;
  readonly mayPause: boolean;
  /** Undefined for somebody who has just gone, while a view still names them. */
  person(id: PersonId | null): PersonView | undefined;
  nameOf(id: PersonId | null): string;
  /** Sends a command, and shows why if it is refused. */
  act(command: Command): void;
}

export const RoomContext = createContext<InRoom | null>(null);

export function useRoom(): InRoom {
  const room = use(RoomContext);
  if (!room) throw new Error("This screen needs a room around it.");
  return room;
}

export function showRefusal(result: Result<void>): void {
  if (!result.ok && result.code !== "no-change" && result.code !== "closed") toast(worded(result), "refusal");
}

export function inRoom(code: string, token: string, session: Session, snapshot: Snapshot): InRoom | null {
  const { seen, status, pending, crowd, suggestions, limits, site, invite } = snapshot;
  if (!seen) return null;
  const shown = optimisticRoom(seen, pending);
  const { you, room, roster } = shown;
  const people = new Map<PersonId | null, PersonView>(roster.people.map((person) => [person.id, person]));
  const isHost = roster.host === you;
  const playing = room.phase === "playing" ? room.match : null;
  return {
    ...shown,
    status,
    pending,
    crowd,
    suggestions,
    limits,
    invite,
    code,
    token,
    session,
    link: `${(site ?? SITE).replace(/\/$/, "")}/r/${code}`,
    isHost,
    playing,
    mayPause:
      playing !== null && (isHost || (auctioneerOf(playing) === you && seatOf(playing, you) === null)),
    person: (id) => people.get(id),
    nameOf: (id) => people.get(id)?.name ?? t`Somebody`,
    act(command) {
      const isDoubleTap = JSON.stringify(session.snapshot.pending.at(-1)) === JSON.stringify(command);
      // Bots are added by tapping several times.
      if (!isDoubleTap || command.type === "add-bot") void session.send(command).then(showRefusal);
    },
  };
}
