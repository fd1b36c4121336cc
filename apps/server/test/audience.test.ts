// Many people in one room, from one address.
import { DEFAULT_LIMITS } from "@going-once/protocol";
import { times } from "@going-once/rules";
import { expect, test } from "vitest";
import { startTestServer } from "./testing/test-server.ts";
import { unwrap } from "./testing/unwrap.ts";
import { Wire } from "./testing/wire.ts";

async function wiresIn(server, code, count, wish) {
  const enter = async (number) => {
    const { token } = unwrap(await server.api.join(code, { name: `P${number}`, wish }));
    return Object.assign(await Wire.join(server.url, code, token), { token });
  };
  return Promise.all(times(count, enter));
}

test("48 pupils behind one router can each mistype the code, try a taken name, join and reload, all at once", async () => {
  const server = await startTestServer({ limits: DEFAULT_LIMITS });
  const { api } = server;
  const { code, token } = unwrap(
    await api.openRoom({ game: "letter-auction", name: "Ann", preset: "class" }),
  );
  const slips = await Promise.all(
    times(48, async () => [
      await api.room("BBBBBB"),
      await api.room(code),
      await api.join(code, { name: "Ann" }),
    ]),
  );
  expect(new Set(slips.map((replies) => replies.map(({ code = "ok" }) => code).join()))).toEqual(
    new Set(["no-such-room,ok,name-taken"]),
  );
  const pupils = await wiresIn(server, code, 48, "play");
  await Promise.all(pupils.map((pupil) => Wire.join(server.url, code, pupil.token)));
  const { room } = (await server.connect(code, token)).seen;
  expect([room.next.players.length, room.switches.family]).toEqual([48, true]);
});

test("a crowd's reactions are all counted and answered, in a few commits", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  const crowd = await wiresIn(server, ann.code, 40, "watch");
  await server.settle();
  const logged = async () => (await server.store.readLog(ann.code, 0)).length;
  const before = await logged();
  const answers = crowd.flatMap((wire) =>
    ["👏", "🔥"].map((emoji) => wire.command({ type: "react", emoji })),
  );
  await Promise.all(crowd.map((wire) => wire.flush()));
  expect(await ann.send({ type: "chat", text: "This is not held up." })).toBe("ok");
  await server.advance(500);
  await Promise.all([...answers, ...crowd.map((wire) => wire.flush())]);
  await server.settle();
  expect(crowd.map((wire) => wire.answers.toSorted())).toEqual(crowd.map(() => [1, 2]));
  expect(ann.seen.room.reactions).toEqual({ "👏": 40, "🔥": 40 });
  // Twelve went singly, then came the line of chat, and then the rest as one.
  expect((await logged()) - before).toBe(14);
});

test("choosing the class preset takes away rude names, a team's too, and then refuses them", async () => {
  const server = await startTestServer();
  const ann = await server.host("hourglass");
  await server.join(ann.code, "Shithead");
  await ann.send({ type: "make-teams", count: 2 });
  const name = { type: "name-team", team: 1, name: "Fuckers" };
  expect(await ann.send(name)).toBe("ok");
  await ann.send({ type: "preset", game: "hourglass", preset: "class" });
  expect([ann.seen.roster.people[1].name, ann.seen.room.next.teams[0].name]).toEqual(["Guest 2", "Panda"]);
  expect([await ann.send(name), await ann.send({ ...name, name: "W".repeat(25) })]).toEqual([
    "rude",
    "name-too-long",
  ]);
});
