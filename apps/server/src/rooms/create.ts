import { checkName, type NewRoom } from "@going-once/protocol";
import { accept, type FixedDeal, type Result } from "@going-once/rules";
import { fromFormat1Solo } from "@going-once/rules/format-1";
import {
  applyToRoom,
  type Command,
  fixedDealCommands,
  openingCommands,
  openRoom,
  type Room,
  type ServerTime,
  type SoloPlace,
} from "@going-once/rules/room";
import { hasOffensiveRun } from "@going-once/words";
import { MINUTE } from "../platform/clock.ts";
import { hashOf } from "../platform/secrets.ts";
import { prepareCommand } from "./commands/prepare-command.ts";
import { fixedDealFor, listOf } from "./fixed-deals.ts";
import { makeCheckpoint } from "./log/format.ts";
import { RoomWords } from "./room-words.ts";
import type { Services } from "./services.ts";

type Made = Result<{ code: string; token: string }>;

const KEYS_KEPT_FOR = 5 * MINUTE;

/** Makes rooms, and answers a request that comes again with the room that it made the first time. */
export class RoomMaker {
  private readonly recent = new Map<string, { readonly at: ServerTime; readonly made: Promise<Made> }>();

  constructor(private readonly services: Services) {}

  async make(request: NewRoom): Promise<Made> {
    if (!request.key) return createRoom(this.services, request);
    const now = this.services.clock.now();
    for (const [id, { at }] of this.recent) {
      if (at > now - KEYS_KEPT_FOR) break;
      this.recent.delete(id);
    }
    const id = hashOf(JSON.stringify(request));
    const earlier = this.recent.get(id);
    if (earlier && (await earlier.made.catch(() => null))?.ok) return earlier.made;
    const made = createRoom(this.services, request);
    this.recent.set(id, { at: now, made });
    return made;
  }
}

function commandsFor(room: Room, request: NewRoom, fixed: FixedDeal | null): Command[] {
  const { preset, level, solo, firstTime = false } = request;
  if (fixed) return fixedDealCommands(fixed, firstTime);
  const place = solo && solo !== "daily" ? fromFormat1Solo<SoloPlace>(solo) : undefined;
  return openingCommands(room, { preset, level, solo: place });
}

/** Stores a new room. It is loaded when its host connects. */
async function createRoom(services: Services, request: NewRoom): Promise<Made> {
  const { store, clock, limits, secrets, wordLists } = services;
  const name = checkName(request.name, limits);
  if (!name.ok) return name;
  const asked = await fixedDealFor(request, services);
  if (!asked.ok) return asked;
  const fixed = asked.value;
  const list = fixed ? await listOf(fixed, services) : accept(null);
  if (!list.ok) return list;
  const token = secrets.token();
  const at = clock.now();
  const party = fixed !== null || request.party;
  const language = fixed?.ruleSet.language ?? request.language;
  const opening = { at, game: request.game, party, language, name: name.value, tokenHash: hashOf(token) };
  let room: Room = { ...openRoom(opening), wordList: list.value };

  const dictionary = new RoomWords(wordLists).dictionary(room);
  for (const [index, command] of commandsFor(room, request, fixed).entries()) {
    const input = prepareCommand(
      room,
      { type: "command", by: room.host, n: index + 1, command, dictionary },
      services,
    );
    if (!input.ok) return input;
    const { deal } = input.value;
    const outcome = applyToRoom(room, { at, ...input.value, ...(deal && { deal: { ...deal, ...fixed } }) });
    if (!outcome.ok) return outcome;
    room = outcome.value.room;
  }

  for (;;) {
    const code = secrets.roomCode();
    if (hasOffensiveRun(code)) continue;
    if (await store.createRoom(code, at, [makeCheckpoint(room)])) return accept({ code, token });
  }
}
