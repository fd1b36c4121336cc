import { expect, test } from "vitest";
import { DAY, HOUR } from "../clock.ts";
import { openHouse } from "../testing/house.ts";
import { unwrap } from "../testing/unwrap.ts";

test("a running server keeps an idle room 30 days, and its game and that game's word list 365", async () => {
  const house = await openHouse();
  const ann = await house.host("letter-auction");
  const upload = { mode: "add", name: "Ours", preview: false };
  unwrap(await house.api.putWordList(ann.code, ann.token, new Blob(["zorp\nblick\n"]), upload));
  await ann.send({ type: "add-bot", level: "easy" });
  await ann.send({ type: "start", match: 1 });
  await ann.send({ type: "end", match: 1 });
  const { match, wordList } = ann.seen.room;
  await house.stop();
  ann.session.close();
  await house.start();

  const kept = async () => ({
    room: (await house.store.findRoom(ann.code)) !== null,
    game: (await house.api.game(match.review)).ok,
    list: (await house.store.readWordList(wordList.id)) !== null,
  });
  await house.advance(30 * DAY - HOUR);
  expect(await kept()).toEqual({ room: true, game: true, list: true });
  await house.advance(3 * HOUR);
  expect(await kept()).toEqual({ room: false, game: true, list: true });
  expect(await house.api.room(ann.code)).toMatchObject({ code: "no-such-room" });
  await house.advance(335 * DAY - 3 * HOUR);
  expect(await kept()).toEqual({ room: false, game: true, list: true });
  await house.advance(5 * HOUR);
  expect(await kept()).toEqual({ room: false, game: false, list: false });
});
