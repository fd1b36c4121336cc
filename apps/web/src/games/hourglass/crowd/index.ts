import { crowd, type Hourglass } from "@going-once/rules/hourglass";
import { t } from "@lingui/core/macro";
import type { GameCrowd } from "../../screens.ts";

const gameCrowd: GameCrowd<Hourglass> = {
  backingLeft: crowd.backingLeft,
  backingDeadline: () => t`Until the first bids are shown.`,
};

export default gameCrowd;
