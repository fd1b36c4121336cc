// Opening a day's deal, or a finished game's.
import type { NewRoom } from "@going-once/protocol";
import { accept, type Result } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { api } from "../api/site.ts";
import { type Day, type FirstTry, firstTryAt, noteTry, storedTries } from "../device/daily.ts";
import { once } from "../device/once.ts";
import { played } from "../device/played.ts";
import { myName, ticketFor } from "../device/visits.ts";

export const DAILY_GAME = "letter-auction";

type Opened = Result<{ code: string; token: string }>;

/** The way back into a first try that is not over. */
export function roomToResume(first: FirstTry | undefined): { code: string; token: string } | null {
  const ticket = first && !first.result && ticketFor("seat", first.room);
  return ticket ? { code: first.room, token: ticket.token } : null;
}

/** With a `day`, an unfinished first try is gone back to, so leaving one gives no second. */
export async function openKnownDeal(
  asked: Omit<NewRoom, "name">,
  day: Day | null,
  name = myName.get(),
): Promise<Opened> {
  const begun = day && roomToResume(firstTryAt(day, storedTries()));
  if (begun) return accept(begun);
  const firstTime = !played.get().includes(asked.game);
  const opened = await once("room", (key) =>
    api.openRoom({ ...asked, name: name.trim() || t`Guest`, firstTime, key }),
  );
  if (opened.ok && day) noteTry(day, opened.value.code);
  return opened;
}
