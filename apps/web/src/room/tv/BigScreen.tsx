import type { Refusal } from "@going-once/rules";
import { type ReactElement, useEffect, useState } from "react";
import { useWakeLock } from "../../device/awake.ts";
import { keepTicket, type Ticket, ticketFor } from "../../device/visits.ts";
import { Shut } from "../../join/Shut.tsx";
import { Button } from "../../look/Button.tsx";
import { api } from "../../site/address.ts";
import { Loading } from "../../site/Loading.tsx";
import { Notice } from "../../site/Notice.tsx";
import { inRoom, RoomContext } from "../context.ts";
import { Outside } from "../Outside.tsx";
import { useSession } from "../session.ts";
import { TvFrame } from "./TvFrame.tsx";

const KNOCK_EVERY = 3000;

/** Joins by itself, and keeps knocking at a room that is locked or out of reach. */
export default function BigScreen({ code }: { code: string }): ReactElement {
  const [ticket, setTicket] = useState(() => ticketFor("screen", code));
  const [why, setWhy] = useState<Refusal | null>(null);
  useWakeLock(true);

  useEffect(() => {
    keepTicket("screen", code, ticket);
    if (ticket || why?.code === "no-such-room") return;
    const knock = async (): Promise<void> => {
      const joined = await api.join(code, { screen: true });
      setWhy(joined.ok ? null : joined);
      if (joined.ok) setTicket(joined.value);
    };
    const timer = setTimeout(knock, why ? KNOCK_EVERY : 0);
    return () => clearTimeout(timer);
  }, [code, ticket, why]);

  if (ticket) return <Showing code={code} ticket={ticket} onRejoin={() => setTicket(null)} />;
  return why ? <Shut why={why} /> : <Loading />;
}

function Showing({
  code,
  ticket,
  onRejoin,
}: {
  code: string;
  ticket: Ticket;
  onRejoin: () => void;
}): ReactElement {
  const [session, snapshot] = useSession(code, ticket.token);
  const { status, why } = snapshot;
  if (why?.code === "unknown-token") {
    return (
      <Notice title="This screen was removed from the room">
        <Button variant="primary" large onClick={onRejoin}>
          Show the room again
        </Button>
      </Notice>
    );
  }
  const room = inRoom(code, ticket.token, session, snapshot);
  if (!room || status === "moved" || status === "refused") {
    return <Outside snapshot={snapshot} resume="Show it here" onResume={() => session.open()} />;
  }
  return (
    <RoomContext value={room}>
      <TvFrame />
    </RoomContext>
  );
}
