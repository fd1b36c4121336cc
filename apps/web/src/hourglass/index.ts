import { awaits, type Hourglass } from "@going-once/rules/hourglass";
import type { GameScreens } from "../table/screens.ts";
import { LAST_LOOK } from "./beats.ts";
import { Options } from "./Options.tsx";
import { Rules } from "./Rules.tsx";
import { Table, Tv } from "./Table.tsx";
import { Tally } from "./Tally.tsx";

const screens: GameScreens<Hourglass> = {
  Table,
  Tv,
  Tally,
  Options,
  Rules,
  callFor({ table, hand }) {
    if (!hand || !awaits(table, hand)) return null;
    return table.phase.name === "pick" ? "Your pick" : "Your turn";
  },
  chimesInView: true,
  lastLook: LAST_LOOK,
};

export default screens;
