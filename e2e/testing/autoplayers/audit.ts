// Compares what players were told with the database. It reads the file itself, with none of the server's code.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { toWireView } from "@going-once/protocol";
import { replay } from "@going-once/rules";
import { handOf, personView, roomView, suggestionsFor, tableOf } from "@going-once/rules/room";
import Database from "libsql";
import { expect } from "vitest";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";
import { eventually } from "../eventually.ts";
import { CrowdAudit } from "./crowd-audit.ts";
import { LoggedRoom } from "./logged-room.ts";
import { acknowledged, stopAndSettle } from "./tables.ts";

const hashOf = (text) => createHash("sha256").update(text).digest("base64url");

/** As JSON, whatever the order of keys. */
function isSame(a, b) {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object) || a.length !== b.length) return false;
  for (const key in a) if (!isSame(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** The English of a notice is added as it leaves the server. */
function lastLine(chat) {
  const line = Object.values(chat).at(-1);
  return line?.notice ? { ...line, text: "" } : line;
}

const shows = (room, { you, table, hand, room: { chat } }) =>
  isSame(lastLine(room.chat), lastLine(chat)) &&
  isSame(tableOf(room), table) &&
  isSame(handOf(room, you), hand);

export class Audit {
  /** Each `LoggedRoom`, by code. */
  rooms = new Map();
  /** How many of each kind of thing that players were told have been found in the database. */
  checked = { commands: 0, teamMoves: 0, refusedWords: 0, commissions: 0, crowdMoves: 0 };
  lastEntry = 0;
  /** For each player, how far the checks have got. */
  progress = new Map();

  /** `data` is a data folder, or a function that gives the rows of a query in another kind of database. */
  constructor(data, players) {
    const isFolder = typeof data === "string";
    this.db = isFolder ? new Database(`${pathToFileURL(join(data, "going-once.db")).href}?mode=ro`) : null;
    this.select = isFolder ? (sql) => this.db.prepare(sql).all() : data;
    this.players = players;
  }

  /** Replays whatever has been added to a room's log. SQLite's has no index by room, so it is read for all. */
  read(code) {
    const logged = (code) => this.rooms.get(code) ?? this.rooms.set(code, new LoggedRoom()).get(code);
    const added = this.db
      ? `SELECT id, room, place, body FROM log WHERE id > ${this.lastEntry} ORDER BY id`
      : `SELECT room, place, body FROM log WHERE room = '${code}' AND place >= ${logged(code).inputs.length} ORDER BY place`;
    for (const row of this.select(added)) {
      logged(row.room).add(row);
      this.lastEntry = row.id;
    }
    return logged(code);
  }

  /** Each player, with their room's log and their progress. */
  *eachPlayer() {
    const codes = new Set(this.players.map(({ code }) => code));
    const logs = new Map([...codes].map((code) => [code, this.read(code)]));
    for (const player of this.players) {
      if (!this.progress.has(player))
        this.progress.set(player, { sent: 0, logged: 0, place: 0, match: 0, crowd: new CrowdAudit() });
      yield [player, logs.get(player.code), this.progress.get(player)];
    }
  }

  /** "lobby", or the game and its phase. */
  phaseOf(code) {
    const { room } = this.read(code);
    return room.match ? `${room.match.header.game} ${tableOf(room).phase.name}` : "lobby";
  }

  /** Whether the log lets this token into the room. */
  admits(code, token) {
    return this.read(code).room?.people.some(({ tokenHash }) => tokenHash === hashOf(token)) ?? false;
  }

  /**
   * Each player's logged commands are those that were acknowledged, once each and in order, and then
   * at most some that have no answer yet. Returns how many of those there are.
   */
  checkCommands() {
    const isOk = ({ outcome }) => outcome === "ok";
    const commandsOf = (notes) => notes.map(({ command }) => command);
    let awaitingAnswer = 0;
    for (const [{ code, seen, sent, unanswered }, log, progress] of this.eachPlayer()) {
      const logged = (log.commands.get(seen.you) ?? []).slice(progress.logged);
      const acknowledged = commandsOf(sent.slice(progress.sent).filter(isOk));
      expect(logged.slice(0, acknowledged.length), `what ${code} acknowledged`).toEqual(acknowledged);
      const more = logged.slice(acknowledged.length);
      expect(more.length, `what ${code} did not acknowledge`).toBeLessThanOrEqual(unanswered.length);
      for (const command of more) expect(commandsOf(unanswered)).toContainEqual(command);
      awaitingAnswer += more.length;

      for (; sent[progress.sent]?.outcome; progress.sent++) {
        const note = sent[progress.sent];
        if (isOk(note)) {
          progress.logged++;
          this.checked.commands++;
          if (note.isForTeam) this.checked.teamMoves++;
        } else if (note.isInClass && note.outcome === "not-in-dictionary") {
          const { match, move } = note.command;
          expect([...log.attempts], "a pupil's refused word").toContain(`${match} ${seen.you} ${move.word}`);
          this.checked.refusedWords++;
        }
      }
    }
    return awaitingAnswer;
  }

  /** All the tables, hands and lines of chat that a player has been shown come from the log, in its order. */
  checkShown() {
    for (const [{ code, shown }, { past, matches }, progress] of this.eachPlayer()) {
      for (const view of shown) {
        progress.place = Math.max(progress.place, past.keys().next().value);
        while (past.has(progress.place) && !shows(past.get(progress.place), view)) progress.place++;
        if (!past.has(progress.place)) expect(view, `what ${code} showed`).toBeUndefined();
        const { hand, room } = view;
        if (!hand?.commissions?.length || room.match.number === progress.match) continue;
        progress.match = room.match.number;
        const dealt = matches.get(progress.match).header.drawn.commissions[hand.seat];
        expect(hand.commissions.map(({ word }) => word).sort(), "commissions").toEqual(dealt.toSorted());
        this.checked.commissions += dealt.length;
      }
      shown.clear();
    }
  }

  /** Each spectator's row holds all their acknowledged moves, and they are never shown less. */
  checkCrowd() {
    for (const [{ code, seen, crowdNotes }, log, { crowd }] of this.eachPlayer()) {
      if (!crowdNotes) continue;
      const [row] = this.select(`SELECT body FROM crowd WHERE room = '${code}' AND person = ${seen.you}`);
      this.checked.crowdMoves += crowd.check(crowdNotes.splice(0), log, row && JSON.parse(row.body));
    }
  }

  /** For when no server runs. The next must start from the end of each log. Returns as `checkCommands` does. */
  checkAfterKill() {
    const awaitingAnswer = this.checkCommands();
    this.checkShown();
    this.checkCrowd();
    for (const [, log] of this.eachPlayer()) log.forgetPast();
    return awaitingAnswer;
  }

  /** Every player comes to see exactly what the log gives their seat. */
  async checkViews() {
    for (const player of this.players) {
      const compare = () => {
        const { room } = this.read(player.code);
        const { you } = player.seen;
        const roster = { host: room.host, people: room.people.map(personView) };
        expect(player.seen).toEqual({
          you,
          roster,
          room: toWireView(roomView(room)),
          table: tableOf(room),
          hand: handOf(room, you),
        });
        expect(player.session.snapshot.suggestions).toEqual(suggestionsFor(room, you));
        return true;
      };
      await eventually(compare).toBe(true);
    }
  }

  /** Each game's exported record replays to the tally that its room's log does. Returns how many games. */
  async checkGames(api) {
    const tallies = [...this.rooms.keys()].flatMap((code) => [...this.read(code).tallies]);
    for (const [id, tally] of tallies)
      expect(unwrap(replay(unwrap(await api.game(id)))).tally).toEqual(tally);
    expect(this.select("SELECT count(*) AS games FROM games")[0].games).toBe(tallies.length);
    return tallies.length;
  }

  /** Stops the players. Once they have every answer, all that they were told agrees with the log. */
  async checkSettled() {
    await stopAndSettle(this.players);
    await this.checkViews();
    this.checkCommands();
    this.checkShown();
    this.checkCrowd();
  }

  /** All the checks. Returns the run's figures. */
  async checkAll(api) {
    await this.checkSettled();
    if (this.db) expect(this.db.prepare("PRAGMA integrity_check").get().integrity_check).toBe("ok");
    const lengths = this.select("SELECT room, count(*) AS entries FROM log GROUP BY room");
    const stored = new Map(lengths.map(({ room, entries }) => [room, Number(entries)]));
    for (const [code, { inputs }] of this.rooms)
      expect(stored.get(code), `the entries that ${code} still has`).toBe(inputs.length);
    const [sent, done] = [this.players.flatMap(({ sent }) => sent).length, acknowledged(this.players)];
    return { acknowledged: done, refused: sent - done, games: await this.checkGames(api) };
  }
}
