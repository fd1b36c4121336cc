import { sum } from "@going-once/rules";
import { wordsScore } from "@going-once/rules/letter-auction";
import { expect, test } from "vitest";
import { simulateCommand } from "./simulate.ts";
import { refusal, run } from "./testing/run.ts";

const simulate = (call) => run(simulateCommand(), ...call.split(" "));

async function games(call) {
  const { stdout } = await simulate(`${call} --json`);
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

test("prints a line a game, with players in seat order and scores that add up", async () => {
  const played = await games("letter-auction --bots hard,easy,random --games 3 --preset quick --seed s");
  expect(played).toHaveLength(3);
  for (const { game, players } of played) {
    expect(game).toBe("letter-auction");
    expect(players.map(({ bot }) => bot)).toEqual(["hard", "easy", "random"]);
    expect(players.map(({ tiles }) => tiles).join("")).toHaveLength(45);
    const top = Math.max(...players.map(({ score }) => score));
    for (const { words, tokens, score, winner } of players) {
      expect(score).toBe(wordsScore(words) + Math.floor(tokens / 5));
      expect(winner).toBe(score === top);
    }
  }
});

test("a Party line has the prices, the trades and each player's commissions", async () => {
  const [line] = await games("letter-auction --bots medium,blind,idle --preset party --seed s");
  expect(line.players.map(({ bot }) => bot)).toEqual(["medium", "blind", "idle"]);
  expect(line).toMatchObject({ trades: expect.any(Number), tokensPerPoint: 10 });
  const kept = sum(line.players.map(({ tokens }) => tokens));
  expect(sum(line.prices) + kept).toBe(3 * 100);
  for (const { commissions, words, tokens, score } of line.players) {
    expect(commissions.map(({ made }) => made)).toEqual(commissions.map(({ word }) => words.includes(word)));
    expect(score).toBe(wordsScore(words, commissions) + Math.floor(tokens / 10));
  }
});

test("the plain table says which commissions were made, and has no such column without them", async () => {
  const { stdout } = await simulate("letter-auction --bots medium,idle --preset party --seed s");
  expect(stdout).toMatch(/[A-Z]+ \(\+\d+\).*\n.*[A-Z]+ \(missed\)/);
  const quick = await simulate("letter-auction --bots easy,easy --preset quick --seed s");
  expect(quick.stdout).toMatch(/tiles +words +tokens\n/);
});

test("a deal with too few words for commissions is refused", async () => {
  const call = `letter-auction --bots ${Array(12).fill("easy")} --preset party --option tiles=10 --games 50`;
  expect(await simulate(`${call} --seed s --json`)).toMatchObject({
    stderr: expect.stringContaining("cannot be dealt"),
    exitCode: 2,
  });
});

test("an Hourglass line has the rounds and each player's cards", async () => {
  const [{ rounds, players }] = await games("hourglass --bots easy,medium");
  expect(rounds).toBe(3);
  expect(players.map(({ cards }) => cards.length)).toEqual([18, 18]);
});

test("the seed on a line plays that game again, and no seed plays a new one", async () => {
  const [first, second] = await games("hourglass --bots easy,easy --games 2 --seed 7");
  expect(first).not.toEqual(second);
  expect(await games(`hourglass --bots easy,easy --seed ${second.seed}`)).toEqual([second]);
  expect(await games("hourglass --bots easy,easy")).not.toEqual(await games("hourglass --bots easy,easy"));
});

test.each([
  ["letter-auction --option lot-size=5 --option tiles=10", "tiles=10 lot-size=5 tokens=10"],
  ["letter-auction --preset quick --option tokensPerPoint=10", "tokens=300 tokens-per-point=10"],
  ["letter-auction --preset Quick --option bidding=Spoken", "bidding=spoken"],
  [
    "hourglass --option strict_four --option open-memory=yes",
    "strict-four=true ties-score-nothing=false open-memory=true",
  ],
  ["hourglass --option clock=none --option peak=9", "clock=none peak=9"],
])("%s plays with %s", async (call, options) => {
  const { stdout } = await simulate(`${call} --bots easy,easy`);
  expect(stdout).toContain(options);
  expect(stdout).toContain("(winner)");
});

test("sums up several games", async () => {
  const { stdout } = await simulate("letter-auction --bots hard,random --preset quick --games 4 --seed s");
  expect(stdout).toMatch(/1 +hard +100\.0% \(51\.0 to 100\.0\)/);
  expect(stdout).toMatch(/price +[\d.]+ \(\d+ to \d+\)/);
});

test.each([
  ["chess --bots easy,easy", 'no game "chess". Choose letter-auction or hourglass.'],
  ["hourglass", "name the players"],
  [
    "hourglass --bots easy,expert",
    'no bot level "expert". Choose random, beginner, easy, casual, medium, strong or hard.',
  ],
  ["hourglass --bots easy,blind", 'no bot level "blind"'],
  ["hourglass --bots easy", "takes 2 to 8 players, and --bots names 1."],
  [`letter-auction --bots ${Array(13).fill("easy")}`, "takes 2 to 12 players, and --bots names 13."],
  [`hourglass --bots ${Array(8).fill("easy")}`, "Eight players need a taller hourglass"],
  ["hourglass --bots easy,easy --preset quick", 'preset "quick". Choose classic, three-rounds or class.'],
  ["hourglass --bots easy,easy --games 0", 'from 1 to 1000000, not "0"'],
  ["hourglass --bots easy,easy --games 1.5", 'not "1.5"'],
  ["hourglass --bots easy,easy --option tiles=20", 'no option "tiles". It has:\n  clock: brisk, normal'],
  ["hourglass --bots easy,easy --option __proto__=1", 'no option "__proto__"'],
  [
    "hourglass --bots easy,easy --option peak=13",
    'peak cannot be "13". It takes a whole number from 6 to 12.',
  ],
  ["hourglass --bots easy,easy --option peak", 'peak cannot be ""'],
  ["hourglass --bots easy,easy --option strictFour=maybe", "It takes true or false."],
  ["letter-auction --bots easy,easy --option tokens-per-point=2", "It takes 1, 5 or 10."],
])("%s is refused with the cause", async (call, cause) => {
  expect(await simulate(call)).toEqual(refusal(cause));
});
