// People who play by themselves through real clients, and note all that they send and are told.
import { setTimeout as sleep } from "node:timers/promises";
import { Api, Session } from "@going-once/client";
import { randomFrom } from "@going-once/rules";
import { expect, onTestFinished, vi } from "vitest";
import { nextMove, oneIn } from "./moves.ts";

/** These players are far quicker than people, and all come from one address. */
export const ROOMY = {
  commandsBurst: 1e6,
  connectionsPerMinute: 1e6,
  joinsPerMinute: 1e6,
  newRoomsPerMinute: 1e6,
  talkBurst: 1e6,
};
const IS_LONG_RUN = "SEED" in process.env;
const EAGER = { silence: 30_000, opening: 30_000, firstRetry: 40, longestRetry: 250 };

// colyseus.js warns of every dropped socket, and these tests drop thousands.
vi.spyOn(console, "warn").mockImplementation(() => {});

/** Waits for a condition. The limit is for hangs only. */
export function eventually(read) {
  return expect.poll(read, { timeout: IS_LONG_RUN ? 600_000 : 100_000, interval: 40 });
}

export function unwrap(result) {
  if (!result.ok) throw new Error(`Refused: ${result.code}: ${result.message}`);
  return result.value;
}

export class Player {
  /** Every command, in order, with its `outcome` once it has one: "ok", or the refusal's code. */
  sent = [];
  /** Those of them that have no outcome yet. */
  unanswered = [];
  acknowledged = 0;
  /** Every view that this player has been shown. */
  shown = new Set();

  constructor({ url, code, token, timing, seed = token }) {
    Object.assign(this, { url, code, token, random: randomFrom(seed) });
    this.session = new Session({ api: new Api(url), code, token, timing: { ...EAGER, ...timing } });
    this.session.subscribe(() => this.seen && this.shown.add(this.seen));
    this.session.open();
    onTestFinished(() => this.stop().then(() => this.session.close()));
  }

  get seen() {
    return this.session.snapshot.seen;
  }

  get isOnline() {
    return this.session.snapshot.status === "online";
  }

  async send(command) {
    const note = { command, outcome: null };
    this.sent.push(note);
    this.unanswered.push(note);
    const result = await this.session.send(command);
    note.outcome = result.ok ? "ok" : result.code;
    this.unanswered = this.unanswered.filter((other) => other !== note);
    if (result.ok) this.acknowledged++;
    return note.outcome;
  }

  /** Plays, and now and then talks, until `stop`. The host goes on to new games until `lastGame`. */
  play(slowest) {
    this.isPlaying = true;
    this.playing = (async () => {
      while (this.isPlaying) {
        await sleep(this.random.below(slowest));
        if (!this.isPlaying || !this.seen || this.unanswered.length >= (this.isOnline ? 3 : 1)) continue;
        const command = this.nextCommand();
        if (command) void this.send(command);
        // A double tap is two commands, and the rules refuse the second of most.
        if (command && oneIn(this.random, 12)) void this.send(command);
      }
    })();
  }

  async stop() {
    this.isPlaying = false;
    await this.playing;
  }

  nextCommand() {
    const { seen, random } = this;
    const { phase, match, next } = seen.room;
    if (oneIn(random, 8)) return { type: "chat", text: `line ${this.sent.length}` };
    if (this.unanswered.length > 0) return null;
    if (phase === "playing") {
      const move = nextMove(seen, this.session.gameTime(), random);
      return move && { type: "move", match: match.number, move };
    }
    if (seen.roster.host !== seen.you || this.lastGame || !oneIn(random, 4)) return null;
    return phase === "tally" ? { type: "lobby", match: match.number } : { type: "start", match: next.number };
  }
}

/** Short games that between them have every kind of desk, of bidding and of clock, and a bot. */
const TABLES = [
  { game: "letter-auction", people: 3, changes: { tiles: 12, lotSize: 3, clock: "brisk" } },
  { game: "hourglass", people: 4, changes: { clock: "brisk" } },
  { game: "letter-auction", people: 2, changes: { tiles: 12, lotSize: 4, bidding: "sealed", clock: "none" } },
  { game: "hourglass", people: 2, changes: { clock: "none", openMemory: true } },
  { game: "letter-auction", people: 4, changes: { tiles: 15, lotSize: 5 } },
  { game: "hourglass", people: 3, changes: { strictFour: true, peak: 6 }, bot: "random" },
];

/** Rooms in their lobbies, each a list of players with the host first. `route` gives each player's address. */
export async function seatTables(url, count, { seed, timing, route = async () => url }) {
  const api = new Api(url);
  const seat = async (_, index) => {
    const { game, people, changes, bot } = TABLES[index % TABLES.length];
    const { code, token } = unwrap(await api.openRoom({ game, name: "Ann" }));
    const tokens = [token];
    for (const name of ["Bo", "Cy", "Di"].slice(0, people - 1))
      tokens.push(unwrap(await api.join(code, { name })).token);
    const players = [];
    for (const [at, token] of tokens.entries())
      players.push(new Player({ url: await route(), code, token, timing, seed: `${seed} ${index} ${at}` }));
    expect(await players[0].send({ type: "options", game, changes })).toBe("ok");
    if (bot) expect(await players[0].send({ type: "add-bot", level: bot })).toBe("ok");
    await eventually(() => players.every(({ isOnline }) => isOnline)).toBe(true);
    return players;
  };
  return Promise.all(Array.from({ length: count }, seat));
}

export const acknowledged = (players) => players.reduce((total, player) => total + player.acknowledged, 0);

/** Stops the players, and waits until each is online and has every answer. */
export async function rest(players) {
  await Promise.all(players.map((player) => player.stop()));
  const restless = () => players.filter(({ isOnline, unanswered }) => !isOnline || unanswered.length > 0);
  await eventually(() => restless().map(({ session }) => ({ ...session.snapshot, seen: 0 }))).toEqual([]);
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
  await rest(players);
}
