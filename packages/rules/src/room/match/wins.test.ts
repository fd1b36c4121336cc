import { expect, test } from "vitest";
import { ANN, BEN, CAT, clockSale, DEV, testRoom } from "../testing/test-room.ts";

/** Ann spends two tokens and Cat one, so that Ben's seat ends with the most. */
function benAhead(guests = "Ben Cat") {
  const room = clockSale(guests, { tiles: 10 });
  room.move(ANN, { type: "bid", lot: 1, amount: 2 });
  while (room.sale.sales.length < 1) room.timeOut();
  room.move(CAT, { type: "bid", lot: 2, amount: 1 });
  return room;
}

function playOut(room) {
  while (room.view.phase === "playing") room.timeOut();
  return room.view.match.tally;
}

const wins = (room) => Object.fromEntries(room.room.people.map(({ name, wins }) => [name, wins]));

test("a win by a bot that stood in goes to the player whose seat it is", () => {
  const room = benAhead();
  room.lose(BEN);
  room.seatBot(1);
  expect(room.view.match.seats[1].name).toBe("Audio");
  expect(playOut(room).winners).toEqual([1]);
  expect(wins(room)).toEqual({ Ann: 0, Ben: 1, Cat: 0, Audio: 0 });
  expect(room.view.match.seats[1].name).toBe("Ben");
  room.host({ type: "remove", person: BEN });
  expect(room.view.history[0].winners).toEqual(["Ben"]);
});

test("an empty seat cannot win, though it has the best score", () => {
  const room = benAhead();
  room.host({ type: "remove", person: BEN });
  const { scores, winners } = playOut(room);
  expect([scores.indexOf(Math.max(...scores)), winners]).toEqual([1, [2]]);
  expect(wins(room)).toEqual({ Ann: 0, Cat: 1 });
});

test.each([ANN, BEN])("in Hourglass, the one player who stays wins", (leaver) => {
  const room = testRoom("hourglass", "Ben").start();
  room.send(leaver, { type: "remove", person: leaver });
  expect(playOut(room).winners).toEqual([leaver === ANN ? 1 : 0]);
});

test("the view says whose seat was given to somebody else", () => {
  const room = benAhead("Ben Cat (Dev)");
  room.lose(BEN);
  expect(room.view.match.unseated).toEqual([]);
  room.seat(1, DEV);
  expect(room.view.match.unseated).toEqual([BEN]);
});
