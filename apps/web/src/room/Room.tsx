import type { Seen } from "@going-once/client";
import { msg, t } from "@lingui/core/macro";
import { lazy, type ReactElement, Suspense, useEffect, useEffectEvent, useRef } from "react";
import { i18n } from "#i18n";
import { api } from "../api/site.ts";
import { useHiddenAddress } from "../device/hidden-address.ts";
import { forgetRoom, rememberGames, rememberRoom, type Ticket } from "../device/visits.ts";
import { withMessages } from "../games/registry.ts";
import { Seating } from "../ui/icons/SeatEmblem.tsx";
import { Loading } from "../ui/layout/Loading.tsx";
import { NotConnected } from "./connection/NotConnected.tsx";
import { Frame } from "./frame/Frame.tsx";
import { sittersOf } from "./people/places.ts";
import { inRoom, RoomContext, showRefusal } from "./state/context.ts";
import { useSession } from "./state/session.ts";

const AwaitingHost = lazy(() => withMessages(() => import("./connection/AwaitingHost.tsx")));

interface Props {
  code: string;
  ticket: Ticket;
  onApproved: () => void;
  /** The ticket no longer works. */
  onRejected: (why: string | null) => void;
  onLeft: () => void;
}

const DELETED = "client.no-such-room.deleted";
const REMOVED = msg`You were removed from this room, or you moved to another device. You can join afresh.`;
const NOT_APPROVED = msg`The host did not approve the move. You can ask again, or join under another name.`;

/** A few of the other people, by which to know the room again. */
function companyOf({ roster, you }: Seen): string[] {
  const others = roster.people.filter(({ id, kind }) => kind === "human" && id !== you);
  return others.slice(0, 3).map(({ name }) => name);
}

export default function Room({ code, ticket, onApproved, onRejected, onLeft }: Props): ReactElement {
  const [session, snapshot] = useSession(code, ticket.token);
  const { status, why, seen } = snapshot;
  const isLeaving = useRef(false);

  const onStatus = useEffectEvent((now: typeof status) => {
    if (now === "online" && ticket.claim !== undefined) onApproved();
    if (now !== "refused") return;
    if (why?.key === DELETED) forgetRoom(code, seen?.room.history ?? []);
    else if (why?.code === "no-such-room") onRejected(null);
    if (why?.code !== "unknown-token") return;
    if (isLeaving.current) onLeft();
    else onRejected(i18n._(ticket.claim === undefined ? REMOVED : NOT_APPROVED));
  });
  useEffect(() => onStatus(status), [status]);

  const game = seen?.room.game;
  const hidesCode = seen?.room.switches.hideCode ?? false;
  const history = seen?.room.history;
  const company = seen && JSON.stringify(companyOf(seen));
  // The home page has its own ways back to a daily game.
  const isListed = !seen?.room.match?.knownDeal?.date;
  const remember = useEffectEvent(
    () =>
      seen && isListed && rememberRoom({ code, game: seen.room.game, company: companyOf(seen), hidesCode }),
  );
  useEffect(() => void remember(), [game, company, hidesCode, isListed]);
  useHiddenAddress(code, seen ? hidesCode && seen.roster.host === seen.you : null);
  useEffect(() => history && rememberGames(history), [history]);

  async function leave(person: number): Promise<void> {
    isLeaving.current = true;
    const result = await session.send({ type: "remove", person });
    // If the server disconnects before it answers, it then refuses the token, and onStatus calls onLeft.
    if (result.ok) onLeft();
    else if (result.code !== "closed" && result.code !== "unanswered") isLeaving.current = false;
    showRefusal(result);
  }

  /** If the host has approved meanwhile, this ticket is the only way to the seat, so it must be kept. */
  async function withdraw(): Promise<void> {
    const withdrawn = await api.withdrawClaim(code, ticket.token);
    if (withdrawn.ok) onRejected(null);
    else session.wake();
  }

  if (why?.code === "awaiting-approval") {
    const isUnattended = why.key.endsWith(".nobody");
    return (
      <Suspense fallback={<Loading />}>
        <AwaitingHost claim={ticket.claim} isUnattended={isUnattended} onCancel={() => void withdraw()} />
      </Suspense>
    );
  }
  const room = inRoom(code, ticket.token, session, snapshot);
  if (!room || status === "moved" || status === "refused") {
    return <NotConnected snapshot={snapshot} resume={t`Play here`} onResume={() => session.open()} />;
  }
  return (
    <RoomContext value={room}>
      <Seating people={sittersOf(room.room, room.room.match)}>
        <Frame onLeave={() => void leave(room.you)} />
      </Seating>
    </RoomContext>
  );
}
