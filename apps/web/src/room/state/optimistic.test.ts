import { openRoom, personView, roomView } from "@going-once/rules/room";
import { expect, test } from "vitest";
import { optimisticRoom } from "./optimistic.ts";

const room = openRoom({ at: 0, game: "hourglass", name: "Ann", tokenHash: "" });
const roster = { host: 1, people: room.people.map(personView) };
const seen = { you: 1, room: roomView(room), roster, table: null, hand: null };

test("taps show before they are answered, the latest on top", () => {
  const shown = optimisticRoom(seen, [
    { type: "switch", name: "locked", on: true },
    { type: "wish", person: 1, wish: "watch" },
    { type: "options", game: "hourglass", changes: { peak: 7, strictFour: true } },
    { type: "options", game: "hourglass", changes: { peak: 8, strictFour: null } },
  ]);
  expect(shown.room.switches).toEqual({ ...seen.room.switches, locked: true });
  expect(shown.roster.people[0].wish).toBe("watch");
  expect(shown.room.next.changes).toEqual({ peak: 8 });
  expect(shown.room.next.options).toMatchObject({ peak: 8, clock: "normal" });
});

test("a setting of another game shows nothing", () => {
  const game = "letter-auction";
  const late = [
    { type: "options", game, changes: { tiles: 20 } },
    { type: "preset", game, preset: "quick" },
  ];
  expect(optimisticRoom(seen, late)).toBe(seen);
});
