// The types that the protocol reference starts from. One that is declared here stands in for its namesake,
// to add what the server adds as a view leaves it. protocol-page.test.ts checks them against a real server.

import type * as protocol from "@going-once/protocol";
import type { ClassReport } from "@going-once/rules";
import type * as hourglass from "@going-once/rules/hourglass";
import type * as auction from "@going-once/rules/letter-auction";
import type * as room from "@going-once/rules/room";
import type * as z from "zod/mini";
import type { Analysis } from "../../packages/bots/src/letter-auction/analysis.ts";

export interface RouteReplies {
  "POST /api/rooms": z.infer<typeof protocol.roomOpenedSchema>;
  "GET /api/rooms/CODE": protocol.RoomFacts;
  "POST /api/rooms/CODE/people": z.infer<typeof protocol.joinedSchema>;
  "POST /api/rooms/CODE/claims": z.infer<typeof protocol.claimedSchema>;
  "POST /api/rooms/CODE/passes": z.infer<typeof protocol.passSchema>;
  "POST /api/rooms/CODE/devices": z.infer<typeof protocol.joinedSchema>;
  "POST /api/rooms/CODE/connections": protocol.ConnectionGrant;
  "GET /api/rooms/CODE/word-list": z.infer<typeof protocol.wordListTextSchema>;
  "GET /api/rooms/CODE/invite": protocol.Invite;
  "PUT /api/rooms/CODE/word-list": protocol.WordListRead;
  "GET /api/spellings": protocol.Spellings;
  "GET /api/meanings/WORD": protocol.WordMeaning;
  "GET /api/rooms/CODE/reports/ID": ClassReport;
  "GET /api/site": z.infer<typeof protocol.siteSchema>;
  /** Null for Hourglass. */
  "GET /api/games/ID/analysis": Analysis | null;
  "any error": { error: protocol.WireRefusal };
}

export interface ServerMessages extends protocol.ServerMessages {}

/** All that one person may see. `room.match.game` says which game's `table` and `hand` these are. */
export interface View {
  room: RoomView;
  /** The same for everyone. Null in the lobby. */
  table: auction.Table | hourglass.Table | null;
  /** Null for anyone with no seat. */
  hand: auction.Hand | hourglass.Hand | null;
}

export type GameEvent = auction.Event | hourglass.Event;

/** The replies to `word` and to `two-letter-words`. `word` comes back in capitals. A `crowd` or a `roster` message gets null. */
export type QueryValue = auction.LetterAuction["replies"][keyof auction.LetterAuction["replies"]] | null;

/** The Colyseus state: who is in the room. */
export interface Roster {
  host: room.PersonId;
  /** By id. */
  people: Record<string, PersonView>;
}

export interface PersonView extends Omit<room.PersonView, "level"> {
  /** Empty for anyone but a bot. */
  level: NonNullable<room.PersonView["level"]> | "";
}

export interface RoomView extends room.RoomView {
  /** Shorthand for `next.roles.auctioneer.asked`. */
  asked: room.PersonId | null;
}

export interface NextGame extends room.NextGame {
  /** Every option, as it would be played. */
  options: auction.Options | hourglass.Options;
  /** Shorthand for the English of `whyNotStart`. */
  obstacle: string | null;
  /** Shorthand for `roles.auctioneer.holder`. */
  auctioneer: room.PersonId | null;
  /** Shorthand for `roles.auctioneer.options`. Null in Hourglass. */
  deskOptions: string[] | null;
}

export interface PresetView extends room.PresetView {
  /** Shorthand for the English of `title`. */
  name: string;
}

export interface MatchView extends room.MatchView {
  options: auction.Options | hourglass.Options;
  /** Shorthand for `roles.auctioneer`. */
  auctioneer: room.PersonId | null;
}

export interface SeatView extends room.SeatView {
  /** Shorthand for the first of `people`. */
  person: room.PersonId | null;
  /** Shorthand for the first of `reservedFor`. */
  keptFor: room.PersonId | null;
}

export interface Limits extends protocol.Limits {}
