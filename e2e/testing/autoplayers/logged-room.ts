// A room as its log replays, with none of the server's code.
import { applyPatch } from "@going-once/protocol";
import { GAMES } from "@going-once/rules";
import { openStoredRoom, seatOf, stateOf, tableOf } from "@going-once/rules/room";
import { expect } from "vitest";
import { unwrap } from "../../../apps/server/test/testing/unwrap.ts";

/** A room after one more entry of its log. */
function afterChange(before, { at, patch, cleared, inputs = [] }) {
  const { people, ...state } = applyPatch(stateOf(before), patch);
  const room = { ...state, at, people: Object.values(people), play: null };
  if (!room.match) return room;
  const { game, options, participants, seed, ruleSet, drawn } = room.match.header;
  const { setup, apply } = GAMES[game];
  const start =
    before.play && !cleared ? before.play.state : setup(options, participants, seed, ruleSet, drawn);
  return { ...room, play: { state: inputs.reduce((so, input) => unwrap(apply(so, input)).state, start) } };
}

export class LoggedRoom {
  room = null;
  /** The log's entries. */
  inputs = [];
  /** What the room was after each entry, by place, back to the last `forgetPast`. */
  past = new Map();
  /** By the game's id. */
  tallies = new Map();
  /** By the game's number: its header, and its table as each trade left it. */
  matches = new Map();
  /** By person, in order. */
  commands = new Map();
  /** "MATCH PERSON WORD" for each word that a pupil was refused. */
  attempts = new Set();

  add({ place, body }) {
    expect(place, "a log has no gaps, and no place twice").toBe(this.inputs.length);
    const entry = JSON.parse(body);
    const before = this.room;
    const room = entry.format ? unwrap(openStoredRoom(entry)) : afterChange(before, entry);
    this.room = room;
    this.past.set(place, room);
    this.inputs.push(entry.type === "command" ? this.addCommand(entry, before) : entry);
    if (room.match) this.noteMatch(room.match, tableOf(room));
  }

  forgetPast() {
    this.past = new Map([[this.inputs.length - 1, this.room]]);
  }

  addCommand(entry, before) {
    const { match, suggestions } = this.room;
    // The log has a move once, among the game's inputs.
    const command = entry.command ?? { type: "move", match: match.number, move: entry.inputs[0].move };
    if (command.type === "move" && before.match.seats[seatOf(before.match, entry.by)]?.people.length > 1)
      expect(entry.inputs[0].person, "who made a shared seat's move").toBe(entry.by);
    if (command.type === "suggest") expect(suggestions[entry.by].move, "a suggestion").toEqual(command.move);
    if (!this.commands.has(entry.by)) this.commands.set(entry.by, []);
    this.commands.get(entry.by).push(command);
    return { ...entry, command };
  }

  noteMatch({ number, header, tally, report }, table) {
    if (tally) this.tallies.set(header.id, tally);
    if (!this.matches.has(number)) this.matches.set(number, { header, tables: [] });
    if (table.phase.name === "words") this.matches.get(number).tables[table.trades.length] ??= table;
    for (const { person, word } of report?.attempts ?? []) this.attempts.add(`${number} ${person} ${word}`);
  }
}
