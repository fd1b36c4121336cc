// What a new room's request says of its deal. Only a day's seed or a finished game's can be asked for.
import { ENGLISH } from "@going-once/languages";
import type { NewRoom } from "@going-once/protocol";
import {
  accept,
  dailyDeal,
  dealAgain,
  type FixedDeal,
  GAMES,
  type Refusal,
  type Result,
  readRecord,
} from "@going-once/rules";
import type { WordList } from "@going-once/rules/room";
import * as z from "zod/mini";
import { MINUTE } from "../platform/clock.ts";
import { parseJson } from "../platform/json.ts";
import { refuse } from "../platform/messages.ts";
import type { Services } from "./services.ts";

/** A date begins first at UTC+14. */
const EARLIEST_ZONE = 14 * 60 * MINUTE;

/** Null for an ordinary room. */
export async function fixedDealFor(request: NewRoom, services: Services): Promise<Result<FixedDeal | null>> {
  if (request.deal !== undefined) return finishedDeal(request, request.deal, services);
  if (request.solo === "daily") return dayDeal(request, services);
  if (request.date !== undefined)
    return refuse("bad-choice.needs", { field: "date", other: 'solo: "daily"' });
  return request.seat === undefined
    ? accept(null)
    : refuse("bad-choice.needs", { field: "seat", other: "deal" });
}

function whyNotWith(other: string, request: NewRoom, fields: readonly (keyof NewRoom)[]): Refusal | null {
  const field = fields.find((name) => request[name] !== undefined);
  return field ? refuse("bad-choice", { field, other }) : null;
}

function dayDeal(request: NewRoom, { clock }: Services): Result<FixedDeal> {
  const { game, date = "", language = ENGLISH.id, preset } = request;
  const presets = preset === GAMES[game].partyPreset ? [] : (["preset"] as const);
  const clash = whyNotWith('solo: "daily"', request, [...presets, "level", "seat"]);
  if (clash) return clash;
  if (!z.iso.date().safeParse(date).success) return refuse("bad-date");
  const latest = new Date(clock.now() + EARLIEST_ZONE).toISOString().slice(0, 10);
  return date > latest ? refuse("future-date", { date }) : dailyDeal(game, date, language);
}

async function finishedDeal(request: NewRoom, id: string, { store }: Services): Promise<Result<FixedDeal>> {
  const clash = whyNotWith("deal", request, ["solo", "preset", "date"]);
  if (clash) return clash;
  // A game is stored as it ends, so a running game's seed cannot be reached from here.
  const stored = /^[\w-]+$/.test(id) ? await store.readGame(id) : null;
  if (stored === null) return refuse("no-such-game");
  const record = readRecord(parseJson(stored));
  if (!record.ok) return record.code === "newer-format" ? record : refuse("game-damaged");
  const { game, ruleSet } = record.value;
  if (game !== request.game) return refuse("bad-choice.game", { game: GAMES[game].name });
  const { language } = ruleSet;
  if (language && request.language && language !== request.language)
    return refuse("bad-choice.language", { language });
  return dealAgain(record.value, request.seat, request.level);
}

/** The list that the deal was first played with. Its name was its own room's business. */
export async function listOf({ wordList }: FixedDeal, { store }: Services): Promise<Result<WordList | null>> {
  if (!wordList) return accept(null);
  const text = await store.readWordList(wordList.id);
  if (text === null) return refuse("no-such-game.list");
  return accept({ ...wordList, name: "Your words", words: text.split("\n").length });
}
