// A team's secrets reach each of its people, and nobody else. Bo and Cy are a team, and Di plays against them.
import { legalMoves } from "@going-once/rules/hourglass";
import { expect, test } from "vitest";
import { EVERYONE, openEvening, rig, whoCanTell } from "./testing/twins.ts";

function openTeams(game, changes, change = (state) => state) {
  rig(game, change);
  return openEvening(game, changes, "seed", async ({ ann, bo, cy, di }) => {
    await ann.wire.command({ type: "preset", game, preset: "class" });
    await ann.wire.command({ type: "options", game, changes });
    await ann.wire.command({ type: "make-teams", count: 2 });
    for (const [person, team] of [
      [bo, 1],
      [cy, 1],
      [di, 2],
    ])
      await ann.wire.command({ type: "join-team", person: person.wire.id, team });
  });
}

const auction = () =>
  openTeams("letter-auction", { tiles: 10, lotSize: 5, tokens: 20, commissions: false }, (state) => ({
    ...state,
    deck: "CATSODGPEN",
    table: { ...state.table, unsold: "ACDEGNOPST" },
  }));

/** The team's people in the order in which they hold the paddle. */
const inLine = (evening, seat = 0) =>
  evening.ann.view.room.match.seats[seat].people.map((id) =>
    evening.people.find(({ wire }) => wire.id === id),
  );

async function suggest(person, move) {
  expect(await person.wire.command({ type: "suggest", match: 1, move })).toBe("ok");
}

test.each([
  ["a suggested bid", ([, mate], twin) => suggest(mate, { type: "bid", lot: 1, amount: 3 + twin })],
  ["that anything was suggested", ([, mate], twin) => twin && suggest(mate, { type: "pass", lot: 1 })],
  ["a maximum", ([holder], twin) => holder.move({ type: "maximum", lot: 1, amount: 5 + twin })],
])("only a team can tell %s", async (_, act) => {
  const told = await whoCanTell(auction, async (evening, twin) => {
    await evening.ann.move({ type: "turn-up", lot: 1 });
    await act(inLine(evening), twin);
  });
  expect(told.before).toEqual(["bo", "cy"]);
});

test("only a team can tell the words that each of its people made, until the tally", async () => {
  const told = await whoCanTell(auction, async (evening, twin) => {
    const { ann, di } = evening;
    const [holder, mate] = inLine(evening);
    await ann.move({ type: "turn-up", lot: 1 });
    await holder.move({ type: "bid", lot: 1, amount: 1 });
    await di.move({ type: "pass", lot: 1 });
    await ann.move({ type: "end-auction" });
    await mate.move({ type: "word", word: ["CAT", "ACT"][twin] });
    await holder.move({ type: "word", word: "SO" });
    return () => ann.wire.command({ type: "end", match: 1 });
  });
  expect(told).toEqual({ before: ["bo", "cy"], after: EVERYONE });
});

test("a suggested card is the team's secret, and is not shown again once it lies face down", async () => {
  const told = await whoCanTell(
    () => openTeams("hourglass", { openMemory: false }),
    async (evening, twin) => {
      const movesOf = ({ view }) => legalMoves(view.table, view.hand);
      if (movesOf(evening.di).length > 0) await evening.di.move(movesOf(evening.di).at(-1));
      await evening.settle();
      const [holder, mate] = inLine(evening);
      const move = movesOf(holder).filter(({ stack }) => stack === 0)[twin];
      await suggest(mate, move);
      await evening.settle();
      const heardOf = ({ wire }) => wire.frames.some((frame) => frame.includes("suggestions"));
      expect(heardOf(holder)).toBe(true);
      await holder.move(move);
      await mate.connect();
      expect(heardOf(mate)).toBe(false);
    },
  );
  expect(told.before).toEqual(["bo", "cy"]);
});
