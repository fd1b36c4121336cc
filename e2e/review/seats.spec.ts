import { expect } from "playwright/test";
import { unwrap } from "../../apps/server/test/testing/unwrap.ts";
import { button } from "../testing/browser/controls.ts";
import { newDevice } from "../testing/browser/devices.ts";
import { joinHeadless, sendMove } from "../testing/browser/headless-players.ts";
import { test } from "../testing/browser/test.ts";
import { begin, lobbyOf } from "./testing/finished-games.ts";
import { captionOf } from "./testing/replay.ts";

test("a review crowns the latecomer who won from a bot's seat, under their latest name", async ({
  browser,
  frozenServer: server,
}) => {
  const { link, sessions } = await lobbyOf(server.url, "letter-auction", { tiles: 15, lotSize: 5 });
  const [ann] = sessions;
  unwrap(await ann.send({ type: "gavel", to: "clock" }));
  unwrap(await ann.send({ type: "add-bot", level: "easy" }));
  await begin(sessions);
  await sendMove(ann, { type: "bid", lot: 1, amount: 1 });
  await server.skip(500);
  const dee = await joinHeadless(link, "Dee");
  const { you } = dee.snapshot.seen;
  unwrap(await ann.send({ type: "seat", match: 1, seat: 3, person: you }));
  // Each of the others buys a lot, and nobody makes a word, so Dee's full purse wins.
  const everyone = [...sessions, dee];
  for (const [index, buyer] of sessions.entries()) {
    const lot = index + 1;
    if (lot > 1) await sendMove(buyer, { type: "bid", lot, amount: 1 });
    for (const other of everyone) if (other !== buyer) await sendMove(other, { type: "pass", lot });
  }
  for (const session of everyone) await sendMove(session, { type: "done", done: true });
  unwrap(await dee.send({ type: "rename", person: you, name: "Delia" }));

  const page = await newDevice(browser);
  await page.goto(`${server.url}g/${dee.snapshot.seen.room.match.review}`);
  const scores = page.getByRole("list", { name: "Final scores" }).getByRole("listitem");
  await expect(scores.filter({ has: page.getByRole("img", { name: "winner" }) })).toHaveText([/^Delia/]);
  await expect(page.getByRole("list", { name: "Changes of seat" })).toHaveText(
    "0:00 Delia takes over the seat from Audio.",
  );

  const table = page.locator(".review-moment");
  await button(page, "Next step").tap();
  await expect(table.getByText("Audio", { exact: true })).toBeVisible();
  await button(page, "Next step").tap();
  await expect(captionOf(page)).toHaveText("Delia takes over the seat from Audio.");
  await expect(table.getByText("Audio", { exact: true })).toBeHidden();
});
