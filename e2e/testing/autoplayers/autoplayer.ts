import { setTimeout as sleep } from "node:timers/promises";
import { Api, Session } from "@going-once/client";
import { randomFrom } from "@going-once/rules";
import { onTestFinished, vi } from "vitest";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";
import { eventually } from "../eventually.ts";
import { isInTeam, nextMove, oneIn } from "./moves.ts";

const QUICK_RETRIES = { silence: 30_000, opening: 30_000, firstRetry: 40, longestRetry: 250 };

// colyseus.js warns of every dropped socket, and these tests drop thousands.
vi.spyOn(console, "warn").mockImplementation(() => {});

/** Somebody who plays unaided through a real client, and notes all that they send and are told. */
export class Autoplayer {
  /** Every command, in order, with its `outcome` once it has one: "ok", or the refusal's code. */
  sent = [];
  /** Those of them that have no outcome yet. */
  unanswered = [];
  acknowledged = 0;
  /** Every view that this player has been shown. */
  shown = new Set();
  /** Hears of each acknowledgement at once: "command", "team" or "crowd". */
  onAcknowledged = null;
  /** Takes in whoever wants to play once a game has begun. */
  sharesSeat = false;

  constructor({ url, code, token, timing, seed = token }) {
    Object.assign(this, { url, code, token, random: randomFrom(seed) });
    this.session = new Session({ api: new Api(url), code, token, timing: { ...QUICK_RETRIES, ...timing } });
    this.session.subscribe(() => this.isOnline && this.shown.add(this.seen));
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
    const isForTeam = "move" in command && isInTeam(this.seen);
    const note = { command, outcome: null, isForTeam, isInClass: this.seen?.room.isClass };
    this.sent.push(note);
    this.unanswered.push(note);
    const result = await this.session.send(command);
    note.outcome = result.ok ? "ok" : result.code;
    this.unanswered = this.unanswered.filter((other) => other !== note);
    if (result.ok) {
      this.acknowledged++;
      this.onAcknowledged?.(isForTeam ? "team" : "command");
    }
    return note.outcome;
  }

  /** Plays, and now and then talks, until `stop`. The host goes on to new games until `lastGame`. */
  play(slowest) {
    this.isPlaying = true;
    this.playing = (async () => {
      while (this.isPlaying) {
        await sleep(this.random.below(slowest));
        if (this.isPlaying && this.seen) this.act();
      }
    })();
  }

  act() {
    if (this.unanswered.length >= (this.isOnline ? 3 : 1)) return;
    const command = this.nextCommand();
    if (command) void this.send(command);
    // A double tap is two commands, and the rules refuse the second of most.
    if (command && oneIn(this.random, 12)) void this.send(command);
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
      const waiting = seen.roster.people.find(
        ({ id, wish }) => wish === "play" && !match.tookPart.includes(id),
      );
      if (waiting && this.sharesSeat && seen.hand)
        return { type: "share-seat", match: match.number, seat: seen.hand.seat, person: waiting.id };
      const move = nextMove(seen, this.session.gameTime(), random);
      const type = isInTeam(seen) && oneIn(random, 4) ? "suggest" : "move";
      return move && { type, match: match.number, move };
    }
    if (seen.roster.host !== seen.you || this.lastGame || !oneIn(random, 4)) return null;
    return phase === "tally" ? { type: "lobby", match: match.number } : { type: "start", match: next.number };
  }
}

/** The host of a new room, once they are in it. */
export async function hostOn(url, { name = "Ann", timing } = {}) {
  const room = unwrap(await new Api(url).openRoom({ game: "hourglass", name }));
  const host = new Autoplayer({ url, ...room, timing });
  await eventually(() => host.isOnline).toBe(true);
  return host;
}
