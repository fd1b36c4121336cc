import { expect, test } from "vitest";
import { sum, times } from "../../core/lists.ts";
import { ANN, BEN, CAT, testRoom } from "../testing/test-room.ts";

/** Ann and seven guests fill the table. Four more came to play, and Sam to watch. */
const crowded = () => testRoom("hourglass", `${times(11, (number) => `P${number}`).join(" ")} (Sam)`);

test("a draw gives each guest who wants a seat the same chance, and the host keeps theirs", () => {
  const room = crowded();
  const seated = new Map();
  for (let draw = 0; draw < 1100; draw++) {
    room.seed = `draw ${draw}`;
    room.host({ type: "draw-seats", count: 3 });
    for (const id of room.view.next.players) seated.set(id, (seated.get(id) ?? 0) + 1);
  }
  expect([seated.get(ANN), seated.size, seated.has(room.idOf("Sam"))]).toEqual([1100, 12, false]);
  seated.delete(ANN);
  // Chi-squared with ten degrees of freedom passes 23.2 once in a hundred.
  expect(sum([...seated.values()].map((count) => (count - 300) ** 2 / 300))).toBeLessThan(23.2);
});

test("a spectator can enter the draw or leave it, and nobody is drawn while offline", () => {
  const room = testRoom("hourglass", "Ben (Cat) (Dev)");
  for (const [id, on] of [
    [CAT, true],
    [4, true],
    [4, false],
  ])
    room.send(id, { type: "want-seat", on });
  room.drop(BEN);
  expect([8, 7].map((count) => room.host({ type: "draw-seats", count }))).toEqual(["bad-count", "ok"]);
  expect([room.view.next.players, room.person(BEN).wantsSeat]).toEqual([[ANN, CAT], true]);
  expect(room.chat).toEqual(["Ann has drawn the seats by lot."]);
});

test("after a draw nobody takes a spare seat for themselves, until the host opens the table again", () => {
  const room = testRoom("hourglass", "Ben (Cat)");
  room.host({ type: "draw-seats", count: 1 });
  room.join("Dev");
  const play = { type: "wish", person: CAT, wish: "play" };
  expect([room.send(CAT, play), room.view.next.players, room.person(4).wantsSeat]).toEqual([
    "table-full",
    [ANN, BEN],
    true,
  ]);
  room.host({ type: "switch", name: "byLot", on: false });
  expect(room.send(CAT, play)).toBe("ok");
});

test("the crowd's chat has its own switch, which leaves the players' alone, and everybody's reactions", () => {
  const room = testRoom("hourglass", "Ben (Cat)");
  room.host({ type: "switch", name: "crowdTalk", on: false });
  expect([BEN, CAT].map((id) => room.send(id, { type: "chat", text: "hi" }))).toEqual(["ok", "talk-off"]);
  expect(room.send(CAT, { type: "react", emoji: "👏" })).toBe("ok");
});
