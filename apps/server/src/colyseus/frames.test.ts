import { once } from "node:events";
import { expect, test } from "vitest";
import { Receiver } from "ws";
import { socketFrame } from "./frames.ts";

test.each([1, 125, 126, 127, 65_535, 65_536])("a frame of %i bytes reads back whole", async (length) => {
  const body = Buffer.alloc(length, "lot");
  const receiver = new Receiver();
  const heard = once(receiver, "message");
  receiver.write(socketFrame(body));
  const [data, isBinary] = await heard;
  expect([body.equals(data), isBinary]).toEqual([true, true]);
});
