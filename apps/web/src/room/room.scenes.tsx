// The room's own screens, in states made by the real rules.

import type { Api } from "@going-once/client";
import type { Invite } from "@going-once/protocol";
import { accept, GAMES, type GameId } from "@going-once/rules";
import { type Room, roomDeadline } from "@going-once/rules/room";
import type { ReactElement } from "react";
import { api } from "../api/site.ts";
import { ended } from "../games/letter-auction/testing/games.ts";
import AwaitingHost from "./connection/AwaitingHost.tsx";
import { giveGavel } from "./state/auctioneer.ts";
import { after, HOST, lobby, lobbyOf, ON_WIFI, ordered, SCREEN, scene, WIFI } from "./testing/scene.tsx";

const ODD_NAMES = ["<b>x</b>", "👩‍👩‍👧‍👦🎉", "ليلى عبد الرحمن", "W".repeat(24)];

function withRules(room: Room, changes: Record<string, string | number>): Room {
  return ordered(room, { type: "options", game: room.game, changes });
}

function started(game: GameId, people: number): Room {
  const room = lobby(game, people);
  const ready = game === "hourglass" ? room : ordered(room, giveGavel("clock"));
  return ordered(ready, { type: "start", match: 1 });
}

/** The clocks play the whole game. */
function finished(game: GameId, people: number): Room {
  let room = started(game, people);
  for (let due = roomDeadline(room); due !== null; due = roomDeadline(room))
    room = after(room, { type: "timeout" }, due);
  return ordered(room, { type: "skip-finale", match: 1 });
}

/** As if the players had made words. */
function withWords(people: number): Room {
  const room = finished("letter-auction", people);
  const state = ended(people);
  const tally = GAMES["letter-auction"].result(state);
  return { ...room, play: { state, pages: [], skipped: 0 }, match: room.match && { ...room.match, tally } };
}

/** The host gave no name, and the others are bots. */
function aloneAsGuest(room: Room): Room {
  const named = ordered(room, { type: "rename", person: HOST, name: "Guest" });
  const bot = { kind: "bot", level: "medium" } as const;
  return { ...named, people: named.people.map((each) => (each.id === HOST ? each : { ...each, ...bot })) };
}

/** The game that it set out to beat has expired. */
function dailyChallenge(room: Room): Room {
  const best = [{ score: 41, words: ["IDEALISTS", "OX"], optimal: true }];
  const answers: Partial<Api> = {
    analysis: async (_, schema) => accept(schema.parse({ best, couldHaveMade: [] })),
  };
  Object.assign(api, answers);
  const knownDeal = { date: "2026-03-29", rival: { review: "gone", seat: 0, score: 27 } };
  return { ...room, match: room.match && { ...room.match, header: { ...room.match.header, knownDeal } } };
}

/** A big screen is connected, so the players are introduced. */
function introduced(people: number): Room {
  const joined = after(lobby("letter-auction", people), {
    type: "join",
    kind: "screen",
    name: "",
    wish: "watch",
    tokenHash: "",
    mostSpectators: 9,
  });
  const room = after(joined, { type: "presence", online: [people + 1], offline: [] }, 60_000);
  return ordered(ordered(room, giveGavel("clock")), { type: "start", match: 1, introduce: true });
}

const eightPlaying = (): Room =>
  ordered(withRules(lobby("hourglass", 8), { peak: 12 }), { type: "start", match: 1 });
const paused = (): Room => ordered(started("hourglass", 3), { type: "pause", match: 1, paused: true });
const endedEarly = (): Room => ordered(started("hourglass", 2), { type: "end", match: 1 });

function briefed(game: GameId, people: number): Room {
  const room = ordered(lobby(game, people, true), { type: "first-time", games: [game] });
  // The scenes have no dictionary to deal commissions from.
  const plain = game === "hourglass" ? room : ordered(room, { type: "preset", game, preset: "quick" });
  return ordered(ordered(plain, { type: "start", match: 1 }), { type: "ready", match: 1 });
}

function guided(): Room {
  const room = ordered(lobby("hourglass", 1, true), { type: "add-bot", level: "easy" });
  return ordered(room, { type: "start", match: 1, guided: true });
}

function claimed(): Room {
  const room = after(started("hourglass", 3), { type: "presence", online: [], offline: [2] });
  return after(room, { type: "claim", name: "Ben", number: 4821, tokenHash: "" });
}

const TUNNEL = "https://monitored-poultry-favor-characteristic.trycloudflare.com/";
const ADAPTERS = { [WIFI]: "Wi-Fi", "http://192.168.80.1:2567/": "VMware Network Adapter VMnet8" };
const SHARED: Partial<Invite> = {
  site: TUNNEL,
  reach: "anyone",
  tunnel: "open",
  choices: { [TUNNEL]: "Cloudflare", ...ADAPTERS },
};

function inviting(
  invite: Partial<Invite>,
  you = HOST,
  make = () => lobby("hourglass", 3),
): () => ReactElement {
  return scene(make, you, "online", { ...ON_WIFI, ...invite });
}

export default {
  "room-lobby-host": scene(() => lobby("letter-auction", 5), HOST),
  "room-lobby-party": scene(() => lobby("letter-auction", 3, true), HOST),
  "room-lobby-guest": scene(() => lobby("hourglass", 3), 2),
  "room-lobby-host-hourglass": scene(() => lobby("hourglass", 5), HOST),
  "room-lobby-guest-letters": scene(() => withRules(lobby("letter-auction", 3), { clock: "none" }), 2),
  "room-lobby-odd-names": scene(() => lobbyOf("letter-auction", ODD_NAMES), HOST),
  "room-lobby-tv": scene(() => lobby("letter-auction", 12), SCREEN),
  "room-invite-device": inviting({ site: "http://localhost:2567/", reach: "device" }),
  "room-invite-adapters": inviting({ choices: ADAPTERS }),
  "room-invite-opening": inviting({ tunnel: "opening" }),
  "room-invite-anyone": inviting(SHARED),
  "room-invite-down": inviting({ tunnel: "down" }),
  "room-invite-tv": inviting(SHARED, SCREEN),
  "room-invite-tv-playing": inviting(SHARED, SCREEN, eightPlaying),
  "room-chat": scene(() => ordered(lobby("hourglass", 2), { type: "chat", text: "Ready?" }), 2),
  "room-briefing": scene(() => briefed("letter-auction", 4), 2),
  "room-briefing-host": scene(() => briefed("hourglass", 3), HOST),
  "room-briefing-crowd": scene(() => briefed("letter-auction", 12), 2),
  "room-briefing-tv": scene(() => briefed("letter-auction", 12), SCREEN),
  "room-briefing-tv-hourglass": scene(() => briefed("hourglass", 4), SCREEN),
  "room-guided": scene(guided, HOST),
  "room-guided-tally": scene(() => ordered(guided(), { type: "end", match: 1 }), HOST),
  "room-hourglass": scene(() => started("hourglass", 3), HOST),
  "room-hourglass-eight": scene(eightPlaying, HOST),
  "room-hourglass-tv": scene(eightPlaying, SCREEN),
  "room-letters": scene(() => started("letter-auction", 3), HOST),
  "room-letters-tv": scene(() => started("letter-auction", 3), SCREEN),
  "room-offline": scene(() => started("hourglass", 2), 2, "offline"),
  "room-awaiting-host": () => <AwaitingHost claim={4821} isUnattended={false} onCancel={() => {}} />,
  "room-awaiting-nobody": () => <AwaitingHost claim={4821} isUnattended onCancel={() => {}} />,
  "room-new-device": scene(claimed, HOST),
  "room-paused": scene(paused, 2),
  "room-paused-host": scene(paused, HOST),
  "room-tally": scene(() => finished("hourglass", 4), HOST),
  "room-tally-gavel": scene(() => finished("letter-auction", 3), HOST),
  "room-tally-early": scene(endedEarly, HOST),
  "room-tally-early-tv": scene(endedEarly, SCREEN),
  "room-tally-tv-letters": scene(() => withWords(2), SCREEN),
  "room-tally-tv-six": scene(() => withWords(6), SCREEN),
  "room-tally-tv-twelve": scene(() => withWords(12), SCREEN),
  "room-tally-known-deal": scene(() => dailyChallenge(withWords(3)), HOST),
  "room-tally-known-deal-alone": scene(() => dailyChallenge(aloneAsGuest(withWords(3))), HOST),
  "room-tally-letters": scene(() => withWords(6), 2),
  "room-introduction": scene(() => introduced(12), 2),
  "room-introduction-tv": scene(() => introduced(6), SCREEN),
  "room-introduction-tv-twelve": scene(() => introduced(12), SCREEN),
  "room-lobby-tv-hidden": scene(
    () => ordered(lobby("hourglass", 4), { type: "switch", name: "hideCode", on: true }),
    SCREEN,
  ),
  "room-tally-tv": scene(() => finished("hourglass", 7), SCREEN),
  "room-tally-tv-shared": scene(() => finished("letter-auction", 12), SCREEN),
};
