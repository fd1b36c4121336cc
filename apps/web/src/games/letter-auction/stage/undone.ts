import type { Sale } from "@going-once/rules/letter-auction";
import { useEffect, useState } from "react";
import type { Props } from "../props.ts";

/** The sale that was undone, until its tiles are sold again. */
export function useUndone({ onEvents }: Props): Sale | null {
  const [undone, setUndone] = useState<Sale | null>(null);
  useEffect(
    () =>
      onEvents((events) => {
        for (const event of events) {
          if (event.type === "undone") setUndone(event);
          if (event.type === "sold") setUndone(null);
        }
      }),
    [onEvents],
  );
  return undone;
}
