import type { ServerTime } from "@going-once/rules/room";
import { useEffect, useState } from "react";
import { useRoom } from "../state/context.ts";
import { stepAt } from "./timeline.ts";

/** The step that every screen is on, by the server's clock. It never goes back when that clock is corrected. */
export function useStep(ends: readonly number[], start: ServerTime | null): number {
  const { session } = useRoom();
  const elapsed = (): number => (start === null ? Number.POSITIVE_INFINITY : session.serverTime() - start);
  const [reached, setReached] = useState(0);
  const step = Math.max(reached, stepAt(ends, elapsed()));
  const end = ends[step];
  const length = end === undefined ? 0 : end - (ends[step - 1] ?? 0);
  useEffect(() => {
    if (end === undefined) return;
    const timer = setTimeout(() => setReached(step + 1), Math.min(length, end - elapsed()));
    return () => clearTimeout(timer);
  }, [step, end, length]);
  return step;
}
