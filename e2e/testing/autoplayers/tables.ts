// Rooms full of autoplayers.
import { Api } from "@going-once/client";
import { expect } from "vitest";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";
import { eventually } from "../eventually.ts";
import { Autoplayer } from "./autoplayer.ts";
import { Latecomer } from "./latecomer.ts";
import { Spectator } from "./spectator.ts";

/** Autoplayers are far quicker than people, and all come from one address. */
export const HIGH_LIMITS = {
  commandsBurst: 1e6,
  connectionsPerMinute: 1e6,
  crowdMovesPerMinute: 1e6,
  joinsPerMinute: 1e6,
  newRoomsPerMinute: 1e6,
  refusedWordsKept: 1000,
  talkBurst: 1e6,
};

/** Short games that between them have every kind of desk, of bidding and of clock, and a bot. */
const SOLO_SEATS = [
  { game: "letter-auction", people: 3, changes: { tiles: 12, lotSize: 3, clock: "brisk" } },
  { game: "hourglass", people: 4, changes: { clock: "brisk" } },
  { game: "letter-auction", people: 2, changes: { tiles: 12, lotSize: 4, bidding: "sealed", clock: "none" } },
  { game: "hourglass", people: 2, changes: { clock: "none", openMemory: true } },
  { game: "letter-auction", people: 4, changes: { tiles: 15, lotSize: 5 } },
  { game: "hourglass", people: 3, changes: { strictFour: true, peak: 6 }, bot: "random" },
];

const LESSON = "cat dog sun tree rain star moon fish bird lake sand rose leaf nest stone river cloud grass";
const LESSON_LIST = { mode: "add", name: "Nature", preview: false };
const SHORT_AUCTION = { tiles: 12, lotSize: 4, clock: "brisk" };

/** Those, and then teams, a class, commissions and crowds. */
export const EVERY_TABLE = [
  ...SOLO_SEATS,
  { game: "letter-auction", people: 2, preset: "party", changes: { ...SHORT_AUCTION, tiles: 16 }, crowd: 3 },
  { game: "letter-auction", people: 5, preset: "class", changes: SHORT_AUCTION, teams: 2, words: LESSON },
  { game: "hourglass", people: 4, changes: { clock: "none" }, teams: 2, crowd: 2 },
  { game: "letter-auction", people: 2, preset: "party", changes: SHORT_AUCTION, latecomer: true, crowd: 1 },
];

const NAMES = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus"];

/** Rooms in their lobbies, each a list of players with the host first. `route` gives each player's address. */
export async function seatTables(url, count, { seed, timing, route = async () => url, kinds = SOLO_SEATS }) {
  const api = new Api(url);
  const seat = async (_, index) => {
    const {
      game,
      people,
      preset,
      changes,
      bot,
      teams,
      words,
      crowd = 0,
      latecomer,
    } = kinds[index % kinds.length];
    const { code, token: hostToken } = unwrap(await api.openRoom({ game, name: "Ann" }));
    // Loads it in this process, before a player's route can lead to another.
    unwrap(await api.room(code));
    const players = [];
    const everybody = [...Array(people).fill(Autoplayer), ...Array(crowd).fill(Spectator)];
    for (const [at, Kind] of (latecomer ? [...everybody, Latecomer] : everybody).entries()) {
      const wish = Kind === Autoplayer ? "play" : "watch";
      const token = at === 0 ? hostToken : unwrap(await api.join(code, { name: NAMES[at - 1], wish })).token;
      players.push(new Kind({ url: await route(), code, token, timing, seed: `${seed} ${index} ${at}` }));
    }
    players[0].sharesSeat = latecomer;
    if (preset) expect(await players[0].send({ type: "preset", game, preset })).toBe("ok");
    expect(await players[0].send({ type: "options", game, changes })).toBe("ok");
    if (teams) expect(await players[0].send({ type: "make-teams", count: teams })).toBe("ok");
    if (words) unwrap(await api.putWordList(code, hostToken, new Blob([words]), LESSON_LIST));
    if (bot) expect(await players[0].send({ type: "add-bot", level: bot })).toBe("ok");
    await eventually(() => players.every(({ isOnline }) => isOnline)).toBe(true);
    return players;
  };
  return Promise.all(Array.from({ length: count }, seat));
}

export const acknowledged = (players) => players.reduce((total, player) => total + player.acknowledged, 0);

/** Sets them playing, and waits until they have had this many commands accepted. */
export async function playUntilAcknowledged(players, count, slowest) {
  for (const player of players) player.play(slowest);
  await eventually(() => acknowledged(players)).toBeGreaterThan(count);
}

/** Sets them playing, and waits until each room has started a game. */
export async function playUntilStarted(players, slowest) {
  for (const player of players) player.play(slowest);
  await eventually(() => players.every(({ seen }) => seen.room.match)).toBe(true);
}

export async function untilAllAreOffline(players) {
  await eventually(() => players.some(({ isOnline }) => isOnline)).toBe(false);
}

/** Stops the players, and waits until each is online and has every answer. */
export async function stopAndSettle(players) {
  await Promise.all(players.map((player) => player.stop()));
  const unsettled = () => players.filter(({ isOnline, unanswered }) => !isOnline || unanswered.length > 0);
  await eventually(() => unsettled().map(({ session }) => ({ ...session.snapshot, seen: 0 }))).toEqual([]);
}

/** Lets every room play on until it has finished a game and is in none. */
export async function finishGames(players) {
  await eventually(() => players.every(({ seen }) => seen.room.match || seen.room.history[0])).toBe(true);
  for (const player of players) player.lastGame = true;
  // A "start" may still be on its way.
  await Promise.all(players.map((player) => player.send({ type: "chat", text: "last game" })));
  await Promise.all(players.map(({ session }) => session.ask({ type: "word", word: "" })));
  const playing = () => players.filter(({ seen }) => seen.room.phase === "playing");
  await eventually(() => playing().map(({ seen }) => seen.table.phase)).toEqual([]);
  await stopAndSettle(players);
}
