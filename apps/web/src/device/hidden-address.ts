// The address bar is on a broadcast too. A room whose code is hidden goes by another address in its host's tab.
import { useEffect } from "react";
import { useLocation } from "wouter";
import * as z from "zod/mini";
import { readFromTab } from "./tab.ts";

/** It has vowels, so it is never a code. */
const HIDDEN = "hidden";
const KEY = "hidden-room";

/** What stands for the code in an address, or the code itself if it stands for this tab's room. */
export function unhidden(typed: string): string {
  return typed === HIDDEN ? (readFromTab(KEY, z.string()) ?? typed) : typed;
}

/** Null, while the room is loading, leaves the address as it is. */
export function useHiddenAddress(code: string, isHidden: boolean | null): void {
  const [path, navigate] = useLocation();
  useEffect(() => {
    const [from, to] = isHidden ? [code, HIDDEN] : [HIDDEN, code];
    if (isHidden !== null && path === `/r/${from}`)
      navigate(`/r/${to}`, { replace: true, state: { ...history.state, [KEY]: code } });
  }, [code, isHidden, path, navigate]);
}
