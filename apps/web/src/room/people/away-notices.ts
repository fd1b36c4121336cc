import { useEffect, useRef } from "react";
import { fenced } from "../../look/wording.ts";
import { useRoom } from "../context.ts";
import { toast } from "../toast.ts";

/** Tells the host when a player goes away, and what can be done about it. */
export function useAwayNotices(): void {
  const { playing, isHost, person } = useRoom();
  const seats = isHost && playing ? playing.seats : [];
  const away = seats.filter((seat) => person(seat.person)?.away);
  const told = useRef(away);
  useEffect(() => {
    for (const { person: id, name } of away) {
      if (told.current.some((seat) => seat.person === id)) continue;
      toast(`${fenced(name)} is away. Under People, you can give the seat to a bot or a spectator.`);
    }
    told.current = away;
  });
}
