import { type LetterAuction, teamPlay } from "@going-once/rules/letter-auction";
import type { GameScreens } from "../screens.ts";
import { suggestionText } from "./bidding/suggestion.ts";
import { callFor } from "./call-for.ts";
import { briefing } from "./guide/briefing.tsx";
import { ClassOptions } from "./lobby/ClassOptions.tsx";
import { Options } from "./lobby/Options.tsx";
import { Rules } from "./lobby/Rules.tsx";
import { Table } from "./table/Table.tsx";

const screens: GameScreens<LetterAuction> = {
  Table,
  Options,
  ClassOptions,
  Rules,
  briefing,
  callFor,
  teamPlay: { ...teamPlay, describe: suggestionText },
  chimesInView: false,
  lastLook: 0,
};

export default screens;
