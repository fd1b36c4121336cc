import { expect, onTestFinished, test, vi } from "vitest";
import { SocketViewer } from "./colyseus/socket-viewer.ts";
import { openHouse } from "./testing/house.ts";

/** What each viewer is sent for one bid, in bytes on the wire. */
async function sizesOf(house, bidder, amount) {
  const send = vi.spyOn(SocketViewer.prototype, "send");
  onTestFinished(() => send.mockRestore());
  const move = { type: "bid", lot: 1, amount };
  expect(await bidder.session.send({ type: "move", match: 1, move })).toMatchObject({ ok: true });
  const sizes = send.mock.calls.map(([frame]) => frame.length);
  send.mockRestore();
  await house.settle();
  return sizes;
}

test("the dearest bid at the largest table costs each viewer 80 bytes at most", async () => {
  const house = await openHouse();
  const names = Array.from({ length: 13 }, (_, index) => `Player ${index}`);
  const [desk, ...bidders] = await house.table("letter-auction", names, { tokens: 9999 });
  await house.join(desk.code, "Spectator", "watch");
  // An hour in, the time of a bid takes as many bytes as it ever will.
  await house.advance(3_600_000);
  await desk.move({ type: "turn-up", lot: 1 });
  expect(await bidders[10].move({ type: "maximum", lot: 1, amount: 9000 })).toBe("ok");

  // Each restarts a call. The first is beaten by the maximum, and the second takes the lead.
  for (const amount of [8000, 9500]) {
    await house.advance(5000);
    expect(desk.seen.table.phase.call).not.toBe("open");
    const sizes = await sizesOf(house, bidders[11], amount);
    expect(sizes).toHaveLength(14);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(80);
  }
});
