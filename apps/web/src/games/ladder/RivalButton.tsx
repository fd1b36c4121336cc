import { CHARACTERS, type GameId, LADDERS } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { i18n } from "#i18n";
import { usePreference } from "../../device/preference.ts";
import { myRecord } from "../../device/record/record.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { withMessages } from "../registry.ts";
import { BOT_NAMES, chooseRival, rivalAt } from "./levels.ts";
import { Portrait } from "./Portrait.tsx";
import "./RivalButton.css";

const Ladder = lazy(() => withMessages(() => import("./Ladder.tsx"), ["record"]));

/** Who a game against bots will be against. It opens the ladder. */
export function RivalButton({ game }: { game: GameId }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  // A win may move the person up to the next rival.
  usePreference(myRecord);
  const level = rivalAt(game);
  const [step, steps] = [LADDERS[game].indexOf(level) + 1, LADDERS[game].length];
  return (
    <>
      <Button className="rival-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Portrait level={level} />
        <span>
          <span className="eyebrow">
            <Trans>Your rival</Trans>
          </span>{" "}
          {CHARACTERS[level]} <small>{i18n._(BOT_NAMES[level])}</small>
        </span>{" "}
        <span className="plaque">{t`${step} of ${steps}`}</span>
      </Button>
      <Sheet open={isOpen} title={t`The ladder`} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          <Ladder
            game={game}
            onChoose={(chosen) => {
              chooseRival(game, chosen);
              setOpen(false);
            }}
          />
        </Suspense>
      </Sheet>
    </>
  );
}
