import type { RoomPhase } from "@going-once/rules/room";
import { useEffect } from "react";
import { forgetStored } from "../../device/storage.ts";

/** The prefix of the storage keys under which a room's games keep their drafts. */
export function draftsPrefix(code: string): string {
  return `table:${code}:`;
}

export function useDraftsCleared(code: string, phase: RoomPhase): void {
  useEffect(() => {
    if (phase !== "playing") forgetStored(draftsPrefix(code));
  }, [phase, code]);
}
