// What the auctioneer says of his own accord. A game names the occasions, and has several lines for each.
import { nth } from "@going-once/rules";
import { useEffect, useRef, useState } from "react";
import * as z from "zod/mini";
import { readStored, writeStored } from "../../../device/storage.ts";

/** What a line may mention. Each kind of occasion says which of these it fills. */
export interface Facts {
  readonly name: string;
  readonly rival: string;
  readonly amount: number;
  readonly letter: string;
}

export type Lines<Kind extends string> = Readonly<Record<Kind, readonly ((facts: Facts) => string)[]>>;

export interface Occasion<Kind extends string> extends Partial<Facts> {
  readonly kind: Kind;
}

export interface Remark {
  readonly id: string;
  readonly text: string;
}

/** A line for the first occasion that has one left unsaid. `chance` is from 0 up to 1. */
export function remarkOn<Kind extends string>(
  occasions: readonly Occasion<Kind>[],
  lines: Lines<Kind>,
  said: readonly string[],
  chance: number,
): Remark | null {
  for (const { kind, name = "", rival = "", amount = 0, letter = "" } of occasions) {
    const unsaid = lines[kind]
      .map((line, at) => ({ id: `${kind} ${at}`, line }))
      .filter(({ id }) => !said.includes(id));
    if (unsaid.length === 0) continue;
    const { id, line } = nth(unsaid, Math.floor(chance * unsaid.length));
    return { id, text: line({ name, rival, amount, letter }) };
  }
  return null;
}

const SHOWN_MS = 7000;
/** A line stays this long before another may take its place, unless that one cannot wait. */
const READING_MS = 3000;

type Notice<Kind extends string> = (occasions: readonly Occasion<Kind>[], isUrgent?: boolean) => void;

/**
 * The line that is up, and a function that offers occasions for the next. What was said outlasts a reload.
 * Urgent news takes the last line down, even if it brings none of its own.
 */
export function useRemarks<Kind extends string>(
  lines: Lines<Kind>,
  storageKey: string,
  onRemark: (text: string) => void,
): [Remark | null, Notice<Kind>] {
  const [remark, setRemark] = useState<Remark | null>(null);
  const key = `${storageKey}:said`;
  const said = useRef<readonly string[]>(null);
  const since = useRef(Number.NEGATIVE_INFINITY);
  useEffect(() => {
    const timer = remark && setTimeout(() => setRemark(null), SHOWN_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [remark]);

  function notice(occasions: readonly Occasion<Kind>[], isUrgent = false): void {
    if (!isUrgent && performance.now() - since.current < READING_MS) return;
    said.current ??= readStored(key, z.array(z.string())) ?? [];
    const next = remarkOn(occasions, lines, said.current, Math.random());
    if (next || isUrgent) setRemark(next);
    if (!next) return;
    said.current = [...said.current, next.id];
    writeStored(key, said.current);
    since.current = performance.now();
    // After the calls for the same events.
    queueMicrotask(() => onRemark(next.text));
  }
  return [remark, notice];
}
