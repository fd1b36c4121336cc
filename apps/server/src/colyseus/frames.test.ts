import { once } from "node:events";
import { Packr } from "@colyseus/msgpackr";
import { expect, test } from "vitest";
import { Receiver } from "ws";
import { encodeFrame, socketFrame } from "./frames.ts";

test.each([1, 125, 126, 127, 65_535, 65_536])("a frame of %i bytes reads back whole", async (length) => {
  const body = Buffer.alloc(length, "lot");
  const receiver = new Receiver();
  const heard = once(receiver, "message");
  receiver.write(socketFrame(body));
  const [data, isBinary] = await heard;
  expect([body.equals(data), isBinary]).toEqual([true, true]);
});

test("a table's welcome is the same after another packer has written over the buffer that all share", () => {
  const welcome = { you: 1, view: { room: { phase: "lobby" }, table: null, hand: null } };
  const first = encodeFrame("welcome", welcome);
  new Packr().buffer.fill(0);
  expect(encodeFrame("welcome", welcome)).toEqual(first);
});
