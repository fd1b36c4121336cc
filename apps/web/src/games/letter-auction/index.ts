import { type LetterAuction, teamPlay } from "@going-once/rules/letter-auction";
import { lazy } from "react";
import { withMessages } from "../registry.ts";
import type { GameScreens } from "../screens.ts";
import { suggestionText } from "./bidding/suggestion.ts";
import { callFor } from "./call-for.ts";
import { briefing } from "./guide/briefing.tsx";
import { Table } from "./table/Table.tsx";

// Most players never open these.
const lobby = (): Promise<typeof import("./lobby/index.ts")> =>
  withMessages(() => import("./lobby/index.ts"), ["letter-rules"]);

const screens: GameScreens<LetterAuction> = {
  Table,
  Options: lazy(async () => ({ default: (await lobby()).Options })),
  ClassOptions: lazy(async () => ({ default: (await lobby()).ClassOptions })),
  Rules: lazy(async () => ({ default: (await lobby()).Rules })),
  briefing,
  callFor,
  teamPlay: { ...teamPlay, describe: suggestionText },
  chimesInView: false,
  lastLook: 0,
};

export default screens;
