// Each level against the nearest one below it on the game's ladder.
import { LADDER_LEVELS, LADDERS, nth } from "@going-once/rules";
import { duel } from "../duel.ts";
import { describeWins } from "../standings.ts";
import { matchOf, nameOf, PARTY, printHead, printRow, QUICK, type Run, THREE_ROUNDS } from "./tables.ts";

export function printLadder({ games, language, seed, wants }: Run): void {
  for (const setting of [PARTY, THREE_ROUNDS, QUICK].filter((each) => wants(each, 2))) {
    const [game] = setting;
    const changes = game === "letter-auction" ? { language } : {};
    printHead("level", "against", `wins in ${games} games of ${nameOf(setting)}`);
    for (const [rank, level] of LADDER_LEVELS.entries()) {
      const below = LADDER_LEVELS.slice(0, rank).findLast((each) => LADDERS[game].includes(each));
      if (!below) continue;
      const bots = [level, below];
      const { wins } = duel(matchOf(setting, bots, `${seed} ${level}`, changes), games);
      printRow(...bots, describeWins(nth(wins, 0), games));
    }
  }
}
