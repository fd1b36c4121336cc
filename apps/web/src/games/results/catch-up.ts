// Counts past games whose tally this device never judged: those from before it kept a record, and any that it missed.
import { GAMES, nth, replay } from "@going-once/rules";
import type { PastGameView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { api } from "../../api/site.ts";
import type { Played } from "../../device/record/record.ts";
import { isJudged, judge } from "../../device/record/stored.ts";
import { hasSeenHash } from "../../device/seed-hashes.ts";
import { myGames, myName } from "../../device/visits.ts";
import { loadShow } from "../registry.ts";
import { resultFor } from "./result.ts";

/** A device lists every game of a room that it was in, so one is its own only if it saw the deal and bears its name. */
async function resultIn(file: unknown, { id, game, endedAt }: PastGameView): Promise<Played | null> {
  const replayed = replay(file);
  if (!replayed.ok || !hasSeenHash(replayed.value.record.seedHash)) return null;
  const { record, states, tally } = replayed.value;
  const humans = record.people.filter(({ bot }) => bot === null);
  // Somebody who plays alone is not asked for a name.
  const names = humans.length === 1 ? [myName.get(), t`Guest`] : [myName.get()];
  const you = humans.find(({ name }) => names.includes(name));
  if (!you) return null;
  const { bestWord } = await loadShow(game);
  const holders = (at: number): (readonly number[])[] =>
    nth(record.seatings, at).seats.map(({ people }) => people);
  return resultFor(
    {
      id,
      game,
      endedAt,
      options: record.options,
      tally,
      isKnown: record.knownDeal !== undefined,
      first: holders(0),
      last: holders(record.seatings.length - 1),
      levelOf: (person) => record.people.find((each) => each.id === person)?.bot ?? null,
      bestWord: (seat) => bestWord?.(GAMES[game].table(states.at(-1)), seat) ?? null,
    },
    you.id,
  );
}

/** A game that cannot be fetched now is tried again next time. */
export async function catchUp(): Promise<void> {
  for (const past of myGames()) {
    if (isJudged(past.id)) continue;
    const file = await api.game(past.id);
    if (file.ok) judge(past.id, await resultIn(file.value, past));
    else if (file.code === "no-such-game" || file.code === "game-damaged") judge(past.id, null);
    else return;
  }
}
