import { awaits, type Hourglass, teamPlay } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import type { GameScreens } from "../screens.ts";
import { briefing } from "./lobby/briefing.tsx";
import { Options } from "./lobby/Options.tsx";
import { Rules } from "./lobby/Rules.tsx";
import { LAST_LOOK } from "./pace/beats.ts";
import { suggestionText } from "./table/status-text.ts";
import { Table } from "./table/Table.tsx";

const screens: GameScreens<Hourglass> = {
  Table,
  Options,
  Rules,
  briefing,
  callFor({ table, hand }) {
    if (!hand || !awaits(table, hand)) return null;
    return table.phase.name === "pick" ? t`Your pick` : t`Your turn`;
  },
  teamPlay: { ...teamPlay, describe: suggestionText },
  chimesInView: true,
  lastLook: LAST_LOOK,
};

export default screens;
