// What a link is about. All of it is public, and none of it is a tile, a card or a word, which would spoil a deal.
import { ENGLISH } from "@going-once/languages";
import {
  GAME_IDS,
  GAMES,
  type GameId,
  isolate,
  type Message,
  type Params,
  withRecordNames,
} from "@going-once/rules";
import { LRUCache } from "lru-cache";
import * as z from "zod/mini";
import { SECOND } from "../../platform/clock.ts";
import { parseJson } from "../../platform/json.ts";
import { restoreRoom } from "../../rooms/log/restore.ts";
import type { Services } from "../../rooms/services.ts";
import { message } from "./messages.ts";

export interface Preview {
  readonly language: string;
  readonly title: Message;
  readonly text: Message;
  /** Relative to the site. */
  readonly picture: string;
  readonly pictureText: Message;
}

export const SITE_PREVIEW: Preview = {
  language: ENGLISH.id,
  title: message("site"),
  text: message("site.text"),
  picture: "preview.png",
  pictureText: message("site.picture"),
};

/** An audience opens its link all at once, and the room is read for the first of them. */
const KEEP_MS = 5 * SECOND;
const MOST_SCORES = 3;

const resultSchema = z.object({
  game: z.enum(GAME_IDS),
  players: z.array(z.object({ name: z.string(), bot: z.nullable(z.string()) })),
  scores: z.array(z.int()),
  ruleSet: z.optional(z.object({ language: z.optional(z.string()) })),
});

interface GameResult {
  readonly game: GameId;
  readonly language: string;
  /** By seat. */
  readonly players: readonly { readonly name: string; readonly score: number; readonly isBot: boolean }[];
}

function previewOf(
  kind: "room" | "review" | "challenge",
  { game, language }: Pick<GameResult, "game" | "language">,
  params: Params,
  title: Parameters<typeof message>[0] = kind,
): Preview {
  const named = { game: GAMES[game].name };
  return {
    language,
    title: message(title, { ...named, ...params }),
    text: message(`${kind}.text`),
    picture: `previews/${kind}-${game}.jpg`,
    pictureText: message(`${kind}.picture`, named),
  };
}

/** Each method gives undefined for a link that leads nowhere. */
export class Previews {
  private readonly rooms: LRUCache<string, Preview>;
  private readonly games: LRUCache<string, GameResult>;

  constructor(private readonly services: Services) {
    const keep = { max: 500, ttl: KEEP_MS, ttlResolution: 0, perf: services.clock, ignoreFetchAbort: true };
    this.rooms = new LRUCache({ ...keep, fetchMethod: (code) => this.readRoom(code) });
    this.games = new LRUCache({ ...keep, fetchMethod: (id) => this.readGame(id) });
  }

  room(code: string): Promise<Preview | undefined> {
    return this.rooms.fetch(code);
  }

  async review(id: string): Promise<Preview | undefined> {
    const result = await this.games.fetch(id);
    if (!result) return undefined;
    const best = result.players.toSorted((a, b) => b.score - a.score).slice(0, MOST_SCORES);
    const scores = best.map(({ name, score }) => `${name} ${score}`).join(" · ");
    return previewOf("review", result, { scores });
  }

  /** Without a seat, the challenge is the best-placed person's. */
  async challenge(id: string, seat: string | undefined): Promise<Preview | undefined> {
    const result = await this.games.fetch(id);
    const [best] =
      result?.players.toSorted((a, b) => Number(a.isBot) - Number(b.isBot) || b.score - a.score) ?? [];
    const player = seat ? result?.players[Number.parseInt(seat, 10)] : best;
    return result && player && previewOf("challenge", result, { name: player.name, score: player.score });
  }

  /** From the database: asking the room would load it, and start its clocks. */
  private async readRoom(code: string): Promise<Preview | undefined> {
    if (!(await this.services.store.findRoom(code))) return undefined;
    const restored = await restoreRoom(this.services, code);
    if (!restored.ok) return undefined;
    const { room } = restored.value;
    const host = room.people.find(({ id }) => id === room.host);
    return host
      ? previewOf("room", room, { host: isolate(host.name) })
      : previewOf("room", room, {}, "room.no-host");
  }

  private async readGame(id: string): Promise<GameResult | undefined> {
    const { store } = this.services;
    if (!/^[\w-]{1,64}$/.test(id)) return undefined;
    const [record, people] = await Promise.all([store.readGame(id), store.readGamePeople(id)]);
    const named = record && withRecordNames(parseJson(record), parseJson(people ?? "{}"));
    const read = resultSchema.safeParse(named).data;
    return (
      read && {
        game: read.game,
        language: read.ruleSet?.language ?? ENGLISH.id,
        players: read.players.map(({ name, bot }, seat) => ({
          isBot: bot !== null,
          name: isolate(name),
          score: read.scores[seat] ?? 0,
        })),
      }
    );
  }
}
