import { isolate } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { listingOf } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import type { InRoom } from "../state/context.ts";

/** Who would sell in the next game, as a sentence; empty for a game with no auctioneer. */
function whoSells({ room: { next }, you, nameOf }: InRoom): string {
  if (!next.roles.auctioneer) return "";
  const { holder } = next.roles.auctioneer;
  if (holder === null) return t`The clock sells.`;
  const bids = next.players.includes(holder);
  if (holder === you) return bids ? t`You sell, and bid too.` : t`You sell, and do not bid.`;
  const name = isolate(nameOf(holder));
  return bids ? t`${name} sells, and bids too.` : t`${name} sells.`;
}

export function describeNext(inRoom: InRoom): string {
  const { game, next } = inRoom.room;
  const { minutes } = next;
  const players = next.players.length;
  const gameName = listingOf(game).name;
  const teams = next.seats.length;
  const size = next.teams
    ? t`${gameName}: ${plural(teams, { one: "# team", other: "# teams" })}, about ${plural(minutes, { one: "# minute", other: "# minutes" })}.`
    : t`${gameName}: ${plural(players, { one: "# player", other: "# players" })}, about ${plural(minutes, { one: "# minute", other: "# minutes" })}.`;
  if (inRoom.room.isClass && players < 2) return t`Waiting for pupils to join.`;
  return next.whyNotStart ? worded(next.whyNotStart) : `${size} ${whoSells(inRoom)}`;
}
