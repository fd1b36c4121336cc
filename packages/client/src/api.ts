import type { RosterLength } from "@going-once/protocol";
import {
  type ConnectionGrant,
  claimedSchema,
  classReportSchema,
  connectionGrantSchema,
  errorSchema,
  fromWireRefusal,
  type Invite,
  inviteSchema,
  type Join,
  joinedSchema,
  meaningSchema,
  type NewRoom,
  passSchema,
  type RoomFacts,
  roomFactsSchema,
  roomOpenedSchema,
  type Spellings,
  siteSchema,
  spellingsSchema,
  type WordListQuery,
  type WordListRead,
  type WordMeaning,
  wordListReadSchema,
  wordListTextSchema,
} from "@going-once/protocol";
import { accept, type ClassReport, type Result } from "@going-once/rules";
import * as z from "zod/mini";
import { refuse } from "./messages.ts";

const TIMEOUT = 10_000;
const UPLOAD_TIMEOUT = 120_000;

function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

/** The server's HTTP routes. No call throws: a network fault is a refusal like any other. */
export class Api {
  /** The site's address, ending in a slash. */
  readonly site: string;

  constructor(site: string) {
    this.site = site.endsWith("/") ? site : `${site}/`;
  }

  openRoom(room: NewRoom): Promise<Result<{ code: string; token: string }>> {
    return this.post("rooms", room, roomOpenedSchema);
  }

  room(code: string): Promise<Result<RoomFacts>> {
    return this.request(`rooms/${code}`, {}, roomFactsSchema);
  }

  join(code: string, who: Join): Promise<Result<{ token: string }>> {
    return this.post(`rooms/${code}/people`, who, joinedSchema);
  }

  claim(code: string, name: string): Promise<Result<{ token: string; number: number }>> {
    return this.post(`rooms/${code}/claims`, { name }, claimedSchema);
  }

  withdrawClaim(code: string, token: string): Promise<Result<unknown>> {
    return this.request(`rooms/${code}/claims`, { method: "DELETE", headers: bearer(token) }, z.unknown());
  }

  /** A secret with which one new device can take this person's place. */
  pass(code: string, token: string): Promise<Result<{ pass: string }>> {
    return this.request(`rooms/${code}/passes`, { method: "POST", headers: bearer(token) }, passSchema);
  }

  moveHere(code: string, pass: string, key?: string): Promise<Result<{ token: string }>> {
    return this.post(`rooms/${code}/devices`, { pass, key }, joinedSchema);
  }

  connect(code: string, token: string, roster?: RosterLength): Promise<Result<ConnectionGrant>> {
    return this.post(`rooms/${code}/connections`, { token, roster }, connectionGrantSchema);
  }

  wordList(code: string, token: string): Promise<Result<{ text: string }>> {
    return this.request(
      `rooms/${code}/word-list`,
      { headers: bearer(token) },
      wordListTextSchema,
      UPLOAD_TIMEOUT,
    );
  }

  putWordList(code: string, token: string, file: Blob, query: WordListQuery): Promise<Result<WordListRead>> {
    const { column, preview, ...rest } = query;
    const search = new URLSearchParams({
      ...rest,
      preview: String(preview),
      ...(column && { column: String(column) }),
    });
    const init = { method: "PUT", body: file, headers: bearer(token) };
    return this.request(`rooms/${code}/word-list?${search}`, init, wordListReadSchema, UPLOAD_TIMEOUT);
  }

  report(code: string, token: string, gameId: string): Promise<Result<ClassReport>> {
    const path = `rooms/${code}/reports/${encodeURIComponent(gameId)}`;
    return this.request(path, { headers: bearer(token) }, classReportSchema, UPLOAD_TIMEOUT);
  }

  deleteRoom(code: string, token: string): Promise<Result<unknown>> {
    return this.request(`rooms/${code}`, { method: "DELETE", headers: bearer(token) }, z.unknown());
  }

  invite(code: string): Promise<Result<Invite>> {
    return this.request(`rooms/${code}/invite`, {}, inviteSchema);
  }

  pickSite(code: string, token: string, site: string): Promise<Result<Invite>> {
    const headers = { authorization: `Bearer ${token}` };
    const init = { method: "PUT", headers, body: JSON.stringify({ site }) };
    return this.request(`rooms/${code}/invite`, init, inviteSchema);
  }

  /** The site's address for a link that other devices will open. */
  async shareableSite(): Promise<string> {
    const reply = await this.request("site", {}, siteSchema);
    return (reply.ok && reply.value.site) || this.site;
  }

  /** A finished game's record, for the rules' `replay` to check. */
  game(id: string): Promise<Result<unknown>> {
    return this.request(`games/${encodeURIComponent(id)}`, {}, z.unknown());
  }

  /** What the server worked out about a finished game. Its shape is the game's own. */
  analysis<Analysis>(id: string, schema: z.ZodMiniType<Analysis>): Promise<Result<Analysis>> {
    return this.request(`games/${encodeURIComponent(id)}/analysis`, {}, schema, UPLOAD_TIMEOUT);
  }

  spellings(language: string, words: readonly string[]): Promise<Result<Spellings>> {
    return this.request(
      `spellings?${new URLSearchParams({ language, words: words.join() })}`,
      {},
      spellingsSchema,
    );
  }

  meaning(word: string): Promise<Result<WordMeaning>> {
    return this.request(`meanings/${encodeURIComponent(word)}`, {}, meaningSchema);
  }

  private post<Reply>(path: string, body: object, schema: z.ZodMiniType<Reply>): Promise<Result<Reply>> {
    const headers = { "content-type": "application/json" };
    return this.request(path, { method: "POST", headers, body: JSON.stringify(body) }, schema);
  }

  private async request<Reply>(
    path: string,
    init: RequestInit,
    schema: z.ZodMiniType<Reply>,
    timeout = TIMEOUT,
  ): Promise<Result<Reply>> {
    try {
      const response = await fetch(`${this.site}api/${path}`, {
        ...init,
        signal: AbortSignal.timeout(timeout),
      });
      const body: unknown = await response.json();
      return response.ok ? accept(schema.parse(body)) : fromWireRefusal(errorSchema.parse(body).error);
    } catch {
      // Also what a proxy's own error page comes to.
      return refuse("unreachable");
    }
  }
}
