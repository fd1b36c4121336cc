import type { Hourglass } from "@going-once/rules/hourglass";
import { signed } from "../../../i18n/format.ts";
import type { GameShow } from "../../screens.ts";
import { standingOf } from "../scores/standing.ts";
import { awards } from "./awards.tsx";
import { count } from "./count.tsx";
import { Holding } from "./Holding.tsx";
import { Tally } from "./Tally.tsx";
import { Tv } from "./Tv.tsx";

const show: GameShow<Hourglass> = {
  Tv,
  Tally,
  Holding,
  count,
  awards,
  trophy: (table, seat) =>
    standingOf(table).numbers.flatMap(({ number, scorers }) =>
      scorers.includes(seat) ? [signed(number)] : [],
    ),
};

export default show;
