import { lazy, type ReactElement, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { orReload } from "../../api/upgrade.ts";
import { saveTicket, type Ticket, ticketFor } from "../../device/visits.ts";
import { withMessages } from "../../games/registry.ts";
import { Join } from "./Join.tsx";

export const loadRoom = (): Promise<typeof import("../../room/Room.tsx")> =>
  orReload(import("../../room/Room.tsx"));
const Room = lazy(loadRoom);
const MoveHere = lazy(() => withMessages(() => import("./MoveHere.tsx"), ["record"]));
const PREFETCH_DELAY = 700;
const passInAddress = (): string => /^#move=([\w-]+)/.exec(location.hash)?.[1] ?? "";

/** A room's link: straight in with a ticket, and otherwise by giving a name. */
export function RoomRoute({ code }: { code: string }): ReactElement {
  const [, navigate] = useLocation();
  const [ticket, setTicket] = useState(() => ticketFor("seat", code));
  const pass = useLocationProperty(passInAddress);
  const [rejection, setRejection] = useState<string | null>(null);

  useEffect(() => {
    if (ticket) return saveTicket("seat", code, ticket);
    // Fetch the room's scripts while the name is typed, but let the form load first.
    const timer = setTimeout(loadRoom, PREFETCH_DELAY);
    return () => clearTimeout(timer);
  }, [code, ticket]);

  function dropTicket(lost: Ticket, why: string | null): void {
    // Another tab may have joined afresh since.
    if (ticketFor("seat", code)?.token === lost.token) saveTicket("seat", code, null);
    setTicket(ticketFor("seat", code));
    setRejection(why);
  }

  function endMove(moved: Ticket | null): void {
    navigate(`/r/${code}`, { replace: true, state: history.state });
    if (moved) setTicket(moved);
  }

  if (pass) return <MoveHere key={pass} code={code} pass={pass} onDone={endMove} />;
  if (!ticket) return <Join code={code} rejection={rejection} onTicket={setTicket} />;
  return (
    <Room
      key={ticket.token}
      code={code}
      ticket={ticket}
      onApproved={() => setTicket({ token: ticket.token })}
      onRejected={(why) => dropTicket(ticket, why)}
      onLeft={() => {
        dropTicket(ticket, null);
        navigate("/");
      }}
    />
  );
}
