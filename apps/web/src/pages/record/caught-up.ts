import { useEffect } from "react";
import { usePreference } from "../../device/preference.ts";
import type { PlayerRecord } from "../../device/record/record.ts";
import { myRecord } from "../../device/record/record.ts";
import { isJudged } from "../../device/record/stored.ts";
import { myGames } from "../../device/visits.ts";

/** The record, to which past games that it lacks are added as they are fetched. */
export function useCaughtUpRecord(): PlayerRecord {
  useEffect(() => {
    if (myGames().every(({ id }) => isJudged(id))) return;
    // With no network, it is tried again next time.
    import("../../games/results/catch-up.ts").then(({ catchUp }) => catchUp()).catch(() => {});
  }, []);
  return usePreference(myRecord)[0];
}
