import { expect, test, vi } from "vitest";
import { narrator } from "./narrator.ts";

function slowVoice() {
  const spoken: string[] = [];
  let finish = () => {};
  const say = narrator((text) => {
    spoken.push(text);
    return new Promise((done) => {
      finish = done;
    });
  });
  async function hear(count: number) {
    await vi.waitUntil(() => spoken.length === count, { interval: 1 });
    finish();
  }
  return { say, spoken, hear };
}

test("a newer line on a topic replaces one that was not spoken, and no other", async () => {
  const { say, spoken, hear } = slowVoice();
  say("Ann bids 1", "bid");
  await vi.waitUntil(() => spoken.length === 1);
  say("Ben bids 2", "bid");
  say("Cy passes");
  say("Ann bids 3", "bid");
  for (const count of [1, 2, 3]) await hear(count);
  expect(spoken).toEqual(["Ann bids 1", "Cy passes", "Ann bids 3"]);
});

test("in a flood, the oldest lines are dropped", async () => {
  const { say, spoken, hear } = slowVoice();
  for (const line of "abcdefgh") say(line);
  for (const count of [1, 2, 3, 4, 5]) await hear(count);
  expect(spoken.join("")).toBe("defgh");
});
