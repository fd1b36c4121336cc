// The record as this device keeps it.
import * as z from "zod/mini";
import { type FirstTry, firstTryAt, mergeTries, storedTries } from "../daily.ts";
import { readStored, writeStored } from "../storage.ts";
import { mergeRecords, withGame } from "./merge.ts";
import { gamesIn, myRecord, type Played, type PlayerRecord, recordSchema } from "./record.ts";

/** Well above the number of past games that a device lists. */
const MOST_JUDGED = 100;
/** Firefox asks the person, so a passing guest is spared the question. */
const GAMES_WORTH_KEEPING = 3;

/** All that moves to another device. */
export interface Belongings {
  readonly record: PlayerRecord;
  readonly daily: readonly FirstTry[];
}

/** As another tab may have left it. */
const storedRecord = (): PlayerRecord => readStored("record", recordSchema) ?? {};
const judged = (): string[] => readStored("judged", z.array(z.string())) ?? [];

/** It is stored apart from the record and never moves, so no two devices share one. */
function deviceId(record: PlayerRecord): string {
  // A count that began again under an old id would be lost in a merge with that id's higher one.
  const kept = gamesIn(record) > 0 ? readStored("device", z.string().check(z.length(6))) : undefined;
  const id = kept ?? btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(6)))).slice(0, 6);
  writeStored("device", id);
  return id;
}

/** Whether the browser has promised not to clear this site's storage by itself. */
export async function askToPersist(): Promise<boolean> {
  // Plain http has no `navigator.storage`.
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export function isJudged(id: string): boolean {
  return judged().includes(id);
}

/** Settles a finished game, once. Null is one that does not count. */
export function judge(id: string, played: Played | null): void {
  if (isJudged(id)) return;
  writeStored("judged", [...judged(), id].slice(-MOST_JUDGED));
  if (!played) return;
  const record = storedRecord();
  myRecord.set(withGame(record, played, deviceId(record)));
  if (gamesIn(myRecord.get()) === GAMES_WORTH_KEEPING) void askToPersist();
}

export function myBelongings(): Belongings {
  return { record: storedRecord(), daily: storedTries() };
}

/** An older result that came by link has no room, so only its score tells it from another try. */
function isReplaced({ room, result }: FirstTry, now: FirstTry | undefined): boolean {
  if (!result || !now) return false;
  return room ? now.room !== room : now.result?.score !== result.score;
}

/** Merges them with what is here. Counts the new games and daily results, and the results that an earlier try replaced. */
export function takeIn({ record, daily }: Belongings): { games: number; days: number; replaced: number } {
  const before = myBelongings();
  deviceId(before.record);
  myRecord.set(mergeRecords(before.record, record));
  mergeTries(daily);
  const tries = storedTries();
  return {
    games: gamesIn(myRecord.get()) - gamesIn(before.record),
    days: tries.filter((each) => each.result && !firstTryAt(each, before.daily)?.result).length,
    replaced: before.daily.filter((old) => isReplaced(old, firstTryAt(old, tries))).length,
  };
}
