import { playGame } from "@going-once/bots";
import { GAME_IDS, GAMES, hashOfSeed } from "@going-once/rules";
import { defaultDictionary } from "@going-once/words";
import { expect, test } from "vitest";
import { replayCommand } from "./replay.ts";
import { fileOf, folder, refusal, run } from "./testing/run.ts";

function recordOf(game, name = "Zoë") {
  const options = GAMES[game].resolve(GAMES[game].taster.options, 2);
  const { inputs, tally } = playGame(
    { game, options, bots: ["hard", "easy"], seed: "s" },
    defaultDictionary(),
  );
  return {
    format: 1,
    rules: 1,
    ruleSet: GAMES[game].rules,
    id: "game",
    game,
    startedAt: 0,
    seed: "s",
    seedHash: hashOfSeed("s"),
    options,
    company: { seats: ["here", "bot"], desk: "clock" },
    players: [
      { name, bot: null },
      { name: "Bo", bot: "easy" },
    ],
    auctioneer: null,
    wordList: null,
    inputs,
    scores: tally.scores,
  };
}

const record = recordOf("hourglass");
const text = JSON.stringify(record, null, 2);
const replayed = (content, ...flags) => run(replayCommand(), fileOf(content), ...flags);
const withStep = (step, change) =>
  JSON.stringify({
    ...record,
    inputs: record.inputs.with(step - 1, { ...record.inputs[step - 1], ...change }),
  });

test.each(GAME_IDS)("prints the tally of a game of %s as a JSON line", async (game) => {
  const saved = recordOf(game);
  const [first, second] = saved.scores;
  expect(JSON.parse((await replayed(JSON.stringify(saved), "--json")).stdout)).toMatchObject({
    game,
    players: [
      { name: "Zoë", bot: null, score: first, winner: first >= second },
      { name: "Bo", bot: "easy", score: second, winner: second >= first },
    ],
  });
});

test.each([
  ["plain", text],
  ["a mark and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16 with no mark", Buffer.from(text, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(text, "latin1")],
])("reads a file saved as %s", async (_, content) => {
  const { stdout } = await replayed(content);
  expect(stdout).toContain(`Hourglass: all ${record.inputs.length} steps follow the rules.`);
  expect(stdout).toMatch(new RegExp(`1 +Zoë +${record.scores[0]}\\b`));
});

test("a name cannot drive the terminal", async () => {
  const { stdout } = await replayed(JSON.stringify(recordOf("hourglass", "A\x1b[2J\nB")));
  expect(stdout).toContain("A [2J B");
});

test.each([
  [
    "a move out of turn",
    withStep(5, { by: 1 - record.inputs[4].by }),
    "Step 5 is against the rules: It is not your turn.",
  ],
  ["a damaged step", withStep(3, { at: "soon" }), "Step 3 is damaged: at: Invalid input: expected number"],
  ["a missing end", JSON.stringify({ ...record, inputs: record.inputs.slice(0, 9) }), "Step 10 is missing"],
  ["a changed score", JSON.stringify({ ...record, scores: [99, 0] }), "the file says 99,0"],
  ["a changed seed", JSON.stringify({ ...record, seed: "t" }), "the seed does not match its hash"],
  ["a cut in a step", text.slice(0, text.indexOf('"turn": 4')), "The JSON breaks at step 4"],
  ["a cut in the header", text.slice(0, 40), "The JSON is damaged"],
  ["a cut after the steps", text.slice(0, -5), "The JSON is damaged"],
  ["nothing in it", "", "The file is empty."],
  ["other JSON", '{"name":"going-once"}', "This is not a Going Once game."],
  ["a web page", "<!doctype html>", "This is not a Going Once game"],
])("refuses a file with %s", async (_, content, cause) => {
  expect(await replayed(content)).toEqual(refusal(cause));
});

test("says why a file cannot be read", async () => {
  expect(await run(replayCommand(), folder)).toEqual(refusal("it is a folder"));
});

test("says that a game was a known deal, and refuses a day that its seed is not from", async () => {
  const rival = { review: "first", seat: 0, score: 3 };
  const marked = (knownDeal) => JSON.stringify({ ...record, knownDeal });
  const { stdout } = await replayed(marked({ rival }));
  expect(stdout).toContain("It is a known deal: game first dealt again.");
  expect(await replayed(marked({ date: "2026-03-29" }))).toEqual(refusal("not the deal of the day"));
  expect(await replayed(marked({ date: "2026-02-30" }))).toEqual(refusal("knownDeal.date"));
});
