// Commands and their answers, when the connection fails at the worst moment.
import { expect, test, vi } from "vitest";
import { until } from "../../apps/server/test/testing/test-server.ts";
import { Autoplayer } from "../testing/autoplayers/autoplayer.ts";
import { eventually } from "../testing/eventually.ts";
import { auctionOverProxy, bid, linesOf, say } from "./testing/auction.ts";

test("a command whose answer was lost is sent again, acts once, and is told as done", async () => {
  const { server, proxy, ann, bo } = await auctionOverProxy();
  proxy.each((link) => link.down.stall());
  const answer = bo.send(say("once"));
  await until(ann.session, () => linesOf(ann).length > 0);
  proxy.each((link) => link.cut());
  expect(await answer).toBe("ok");
  await server.settle();
  expect(linesOf(ann)).toEqual(["once"]);
});

test("a bid that is tapped twice is made once", async () => {
  const { bo } = await auctionOverProxy();
  const [first, second] = await Promise.all([bo.send(bid(3)), bo.send(bid(3))]);
  expect([first, second === "ok", bo.seen.table.phase.price]).toEqual(["ok", false, 3]);
});

test("a resent command that arrives after the first was refused is refused too", async () => {
  const { server, db, proxy, ann, bo } = await auctionOverProxy();
  const [release, commits] = [db.hold(), db.commits];
  const answer = bo.send(say("never"));
  await eventually(() => db.commits).toBe(commits + 1);
  // The client resends the command when it reconnects, and the proxy holds that copy back.
  proxy.each((link) => link.cut());
  await until(bo.session, () => !bo.isOnline);
  const stop = bo.session.subscribe(() => {
    if (bo.isOnline) proxy.each((link) => link.up.stall());
  });
  await until(bo.session, () => bo.isOnline);
  stop();

  db.isFailing = true;
  release();
  expect(await answer).toBe("storage-failed");
  db.isFailing = false;
  proxy.heal();
  expect(await bo.send(say("later"))).toBe("ok");
  await server.settle();
  expect(linesOf(ann)).toEqual(["later"]);
});

test("a page reloaded while its command is being committed can still act", async () => {
  const random = vi.spyOn(Math, "random").mockReturnValue(0.99);
  const { server, db, ann, bo } = await auctionOverProxy();
  random.mockReturnValue(0);
  const [release, commits] = [db.hold(), db.commits];
  const first = bo.send(say("before"));
  await eventually(() => db.commits).toBe(commits + 1);
  const reloaded = new Autoplayer({ url: server.url, code: bo.code, token: bo.token });
  await until(reloaded.session, () => reloaded.isOnline);
  random.mockRestore();
  // The old page never gets an answer, and says so.
  expect(await first).toBe("unanswered");
  release();
  expect(await reloaded.send(say("after"))).toBe("ok");
  await server.settle();
  expect(linesOf(ann)).toEqual(["before", "after"]);
});

test("a page that wakes after many moves from another is never told that what it did was not done", async () => {
  const { server, proxy, ann, bo } = await auctionOverProxy();
  proxy.each((link) => link.down.stall());
  const answer = bo.send(say("old"));
  await until(ann.session, () => linesOf(ann).length > 0);
  const other = await server.connect(bo.code, bo.token);
  const wish = (_, at) =>
    other.session.send({ type: "wish", person: bo.id, wish: at % 2 ? "play" : "watch" });
  await Promise.all(Array.from({ length: 70 }, wish));
  proxy.each((link) => link.cut());
  expect(await answer).toBe("forgotten");
  expect(linesOf(bo)).toEqual(["old"]);
});

test("a pass that is held up until the next lot is refused, and touches nothing there", async () => {
  const { server, proxy, ann, bo } = await auctionOverProxy();
  proxy.each((link) => link.up.stall());
  const answer = bo.send({ type: "move", match: 1, move: { type: "pass", lot: 1 } });
  await server.advance(15_000);
  if (ann.seen.table.phase.name === "between") await ann.move({ type: "turn-up", lot: 2 });
  const { table } = ann.seen;
  expect(table.phase).toMatchObject({ name: "lot", id: 2 });
  proxy.heal();
  expect(await answer).not.toBe("ok");
  await server.settle();
  expect(ann.seen.table).toEqual(table);
});

test.each([
  [1, "ok"],
  [0, "refused"],
])(
  "a bid that arrives %i ms before the hammer and its grace is %s, however slow its commit",
  async (early, outcome) => {
    const { server, db, ann, bo, cy, dueIn } = await auctionOverProxy();
    await cy.send(bid(1));
    while (ann.seen.table.phase.call !== "twice") await server.advance(dueIn());
    await server.advance(dueIn() - early);

    const [release, commits] = [db.hold(), db.commits];
    void cy.session.send(say("ahead in the queue"));
    await eventually(() => db.commits).toBe(commits + 1);
    const answer = bo.send(bid(2));
    await bo.session.ask({ type: "word", word: "" });
    await server.clock.advance(1000, async () => {});
    release();
    expect((await answer) === "ok" ? "ok" : "refused").toBe(outcome);
    await server.settle();
    expect(ann.seen.table).toMatchObject(
      outcome === "ok"
        ? { sales: [], phase: { leader: 0, call: "open" } }
        : { sales: [{ seat: 1, price: 1 }] },
    );
  },
);
