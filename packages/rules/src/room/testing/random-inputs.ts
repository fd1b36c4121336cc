// A room where anything may happen, in any order.
import { CLOCK_NAMES } from "../../core/clocks.ts";
import type { GameTypes } from "../../core/game.ts";
import type { Random } from "../../core/random.ts";
import { randomHourglass } from "../../games/hourglass/testing/random-moves.ts";
import { GAME_IDS } from "../../games/ids.ts";
import { randomAuction } from "../../games/letter-auction/testing/random-moves.ts";
import { oneOf, type Subject } from "../../testing/random-play.ts";
import type { Command } from "../model/commands.ts";
import { runningMatch } from "../people/people.ts";
import type { TestRoom } from "./test-room.ts";

const SUBJECTS: Record<string, Subject<GameTypes>> = {
  "letter-auction": randomAuction,
  hourglass: randomHourglass,
};

function anyCommand({ room, match }: TestRoom, person: number, name: string, dice: Random): Command {
  const coin = dice.below(2) === 0;
  const seat = dice.below(4);
  const { game } = room;
  const clock = oneOf(dice, CLOCK_NAMES);
  const bidding = oneOf(dice, ["open", "open", "sealed", "spoken"]);
  const rare: Command[] = [
    { type: "remove", person },
    { type: "end", match },
    { type: "game", game: oneOf(dice, GAME_IDS) },
    { type: "lobby", match },
    { type: "skip-finale", match },
    { type: "sound", on: coin },
    { type: "switch", name: oneOf(dice, ["locked", "talk"] as const), on: coin },
    { type: "chat", text: "hi" },
    { type: "first-time", games: [game] },
    { type: "begin", match },
    { type: "make-teams", count: seat },
    { type: "join-team", person, team: seat },
    coin ? { type: "want-seat", on: true } : { type: "draw-seats", count: seat },
    { type: "preset", game, preset: dice.below(3) === 0 ? "class" : "classic" },
  ];
  return oneOf<Command>(dice, [
    oneOf(dice, rare),
    { type: "wish", person, wish: coin ? "play" : "watch" },
    { type: "rename", person, name },
    { type: "seat", match, seat, person },
    { type: "share-seat", match, seat, person },
    { type: "seat-bot", match, seat, level: "easy" },
    { type: "role", role: "auctioneer", to: coin ? person : null },
    { type: "pause", match, paused: dice.below(3) === 0 },
    {
      type: "options",
      game,
      changes: game === "hourglass" ? { clock } : { clock, bidding, tiles: 10, lotSize: 3 },
    },
    coin ? { type: "ready", match } : { type: "hold", match, held: dice.below(2) === 0 },
    { type: "add-bot", level: "easy" },
    { type: "start", match: match + 1 },
    { type: "host", person },
    { type: "answer-claim", person, number: 1, approve: coin },
  ]);
}

export function doAnything(driver: TestRoom, dice: Random) {
  const { room } = driver;
  const anybody = () => oneOf(dice, room.people).id;
  const device = oneOf(
    dice,
    room.people.filter(({ kind }) => kind !== "bot"),
  ).id;
  const name = oneOf(dice, ["Ann", "Ben", "Cat", "Dev", "Eve", "Audio"]);
  const match = runningMatch(room);
  const roll = dice.below(100);
  driver.now += oneOf(dice, [0, 100, 100, 100, 1000, 1000, 3000, 21_000, -500]);
  if (roll < 3)
    return driver.join(name, { wish: roll ? "play" : "watch", kind: dice.below(5) ? "human" : "screen" });
  if (roll < 10) return driver.drop(device);
  if (roll < 20) return driver.connect(device);
  if (roll < 21) return driver.feed({ type: "resume" });
  if (roll < 23) return driver.feed({ type: "claim", name, number: 1, tokenHash: "secret-claim" });
  if (roll < 25) return driver.feed({ type: "timeout" });
  if (roll < 65 || !match)
    return driver.send(dice.below(4) ? room.host : anybody(), anyCommand(driver, anybody(), name, dice));
  const { by, move } = SUBJECTS[match.header.game].anyMove(room.play?.state, dice);
  return driver.move(
    (by === "auctioneer" ? match.roles[by] : match.seats[by]?.people.at(-1)) ?? anybody(),
    move,
  );
}
