import { crowd, type LetterAuction } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import type { GameCrowd } from "../../screens.ts";

const gameCrowd: GameCrowd<LetterAuction> = {
  backingLeft: crowd.backingLeft,
  backingDeadline: () => t`Until a third of the tiles are sold.`,
};

export default gameCrowd;
