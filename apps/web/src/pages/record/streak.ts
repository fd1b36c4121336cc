import { firstTries, streakOf } from "../../device/daily.ts";
import { usePreference } from "../../device/preference.ts";

export function useStreak(): ReturnType<typeof streakOf> {
  return streakOf(usePreference(firstTries)[0]);
}
