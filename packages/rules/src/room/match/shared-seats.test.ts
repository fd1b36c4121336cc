import { expect, test } from "vitest";
import { ANN, BEN, CAT, DEV, testRoom } from "../testing/test-room.ts";

/** Ann, and Ben with Cat. Dev, Eve and Flo came late too, and Gus to watch. */
function shared() {
  const room = testRoom("hourglass", "Ben").start();
  for (const name of ["Cat", "Dev", "Eve", "Flo"]) room.join(name);
  room.join("TV", { kind: "screen", wish: "watch" });
  room.join("Gus", { wish: "watch" });
  const share = (person, by = BEN) => room.send(by, { type: "share-seat", match: 1, seat: 1, person });
  share(CAT);
  return { room, share, seat: () => room.view.match.seats[1] };
}

test("a seat takes four people, who want to play and have no other place", () => {
  const { room, share } = shared();
  const [eve, flo, tv, gus] = [5, 6, 7, 8];
  expect([ANN, CAT, tv, gus, DEV, eve, flo].map((person) => share(person, CAT))).toEqual([
    "already-seated",
    "already-seated",
    "not-a-human",
    "only-watching",
    "ok",
    "ok",
    "seat-full",
  ]);
  expect(room.hand(eve)).toEqual(room.hand(BEN));
});

test("a seat is away, and can change hands, only once all its people are", () => {
  const { room } = shared();
  room.pause(true);
  room.lose(BEN);
  expect(room.seat(1, DEV)).toBe("seat-held");
  room.lose(CAT);
  expect([room.seat(1, DEV), room.hand(BEN), room.hand(CAT)]).toEqual(["ok", null, null]);
});

test("a bot keeps a seat for all its people, and one who comes back gets it for them all", () => {
  const { room, seat } = shared();
  room.lose(BEN, CAT);
  room.seatBot(1);
  expect(seat()).toMatchObject({ name: "Audio", reservedFor: [BEN, CAT] });
  room.connect(CAT);
  expect(seat()).toMatchObject({ name: "Ben & Cat", people: [BEN, CAT], reservedFor: [] });
});

test("a seat goes on with those who are left when one is removed", () => {
  const { room, seat } = shared();
  room.host({ type: "remove", person: BEN });
  expect([seat().name, room.room.match.participants.seats]).toEqual(["Cat", ["here", "here"]]);
});

test("a seat's win counts for each of its people", () => {
  const room = testRoom("letter-auction", "Ben").start({ tiles: 10 });
  room.join("Cat");
  room.send(BEN, { type: "share-seat", match: 1, seat: 1, person: CAT });
  room.move(ANN, { type: "pace", lots: "clock" });
  room.move(ANN, { type: "bid", lot: 1, amount: 1 });
  while (room.view.phase === "playing") room.timeOut();
  expect(room.room.people.map(({ wins }) => wins)).toEqual([0, 1, 1]);
});
