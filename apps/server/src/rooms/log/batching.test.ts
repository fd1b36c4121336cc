import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { fakeClock } from "../../../test/testing/fake-clock.ts";
import { GroupCommit } from "../../storage/group-commit.ts";
import { Batching, BUSY } from "./batching.ts";

const twoTurns = () => nextTurn().then(nextTurn);

function setUp() {
  const clock = fakeClock();
  const batching = new Batching(clock);
  const sizes = [];
  const commits = new GroupCommit((batch) => {
    sizes.push(batch.length);
    return batch.map(() => true);
  });
  /** One move in each of so many rooms, each arriving by itself. */
  async function fromRooms(count) {
    for (let room = 0; room < count; room++) {
      void Promise.resolve(batching.turnFor(`ROOM${room}`)).then(() => commits.add({}));
      await twoTurns();
    }
  }
  return { sizes, fromRooms, advance: (ms) => clock.advance(ms, twoTurns) };
}

test("a few rooms never wait, however fast they move", async () => {
  const { sizes, fromRooms } = setUp();
  for (let round = 0; round < 10; round++) await fromRooms(BUSY.rooms - 1);
  expect(sizes).toEqual(Array(10 * (BUSY.rooms - 1)).fill(1));
});

test("many rooms share a transaction, once there are enough or the wait is over", async () => {
  const { sizes, fromRooms, advance } = setUp();
  await fromRooms(BUSY.rooms - 1 + BUSY.enough + 5);
  await advance(BUSY.wait - 1);
  expect(sizes.splice(0)).toEqual([...Array(BUSY.rooms - 1).fill(1), BUSY.enough]);
  await advance(1);
  expect(sizes.splice(0)).toEqual([5]);

  await advance(2 * BUSY.within);
  await fromRooms(3);
  expect(sizes).toEqual([1, 1, 1]);
});
