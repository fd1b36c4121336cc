import { type ReactElement, useEffect, useRef, useState } from "react";
import { prefersStillness } from "./motion.ts";
import { signed } from "./wording.ts";

interface Props {
  value: number;
  /** Where the first count starts. Later ones start from the number on show. */
  from?: number;
  /** 0 skips the count. */
  durationMs?: number;
}

export function CountUp({ value, from = value, durationMs = 600 }: Props): ReactElement {
  const [shown, setShown] = useState(from);
  const reached = useRef(from);
  const still = durationMs <= 0 || prefersStillness();

  useEffect(() => {
    const start = reached.current;
    const began = performance.now();
    let frame = 0;
    function count(): void {
      const progress = still ? 1 : Math.min(1, (performance.now() - began) / durationMs);
      reached.current = Math.round(value + (start - value) * (1 - progress) ** 2);
      setShown(reached.current);
      if (reached.current !== value) frame = requestAnimationFrame(count);
    }
    count();
    return () => cancelAnimationFrame(frame);
  }, [value, durationMs, still]);

  return <span>{signed(still ? value : shown)}</span>;
}
