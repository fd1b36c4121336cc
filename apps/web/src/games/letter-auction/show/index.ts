import { nth } from "@going-once/rules";
import type { LetterAuction } from "@going-once/rules/letter-auction";
import type { GameShow } from "../../screens.ts";
import { awards } from "./awards.tsx";
import { count } from "./count.tsx";
import { Daily } from "./Daily.tsx";
import { Holding } from "./Holding.tsx";
import { resultsOf } from "./result.ts";
import { Tally } from "./Tally.tsx";
import { Tv } from "./Tv.tsx";

const show: GameShow<LetterAuction> = {
  Tv,
  Tally,
  Holding,
  Daily,
  count,
  awards,
  trophy: (table, seat) => [...(nth(resultsOf(table), seat).words.at(-1)?.word ?? "")],
  bestWord(table, seat) {
    const best = nth(resultsOf(table), seat).words.at(-1);
    return best ? { word: best.word, points: best.points } : null;
  },
};

export default show;
