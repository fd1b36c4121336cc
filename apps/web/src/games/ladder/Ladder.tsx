import { CHARACTERS, type GameId, LADDERS, type LadderLevel } from "@going-once/rules";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { i18n } from "#i18n";
import { usePreference } from "../../device/preference.ts";
import { myRecord, standingIn } from "../../device/record/record.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { BOT_NAMES, levelAbove, rivalAt } from "./levels.ts";
import { MANNERS } from "./manners.ts";
import { Portrait } from "./Portrait.tsx";
import "./Ladder.css";

interface Props {
  game: GameId;
  onChoose: (level: LadderLevel) => void;
}

/** Every character, who has been beaten, and who is next. None is locked. */
export default function Ladder({ game, onChoose }: Props): ReactElement {
  const { beaten } = standingIn(usePreference(myRecord)[0], game);
  const [next, chosen] = [levelAbove(game, beaten), rivalAt(game)];
  return (
    <div className="column">
      <p className="soft small">
        <Trans>Win a game against bots to move up. You can take on any of them.</Trans>
      </p>
      <ol className="ladder plain-list">
        {LADDERS[game].map((level) => (
          <li key={level}>
            <Button aria-pressed={level === chosen} onClick={() => onChoose(level)}>
              <Portrait level={level} />
              <span className="ladder-name">
                <b className="display">{CHARACTERS[level]}</b> <small>{i18n._(BOT_NAMES[level])}</small>{" "}
                {beaten.includes(level) && (
                  <span className="good">
                    <Icon name="check" /> <Trans context="a bot on the ladder">Beaten</Trans>
                  </span>
                )}
                {level === next && (
                  <span className="plaque">
                    <Trans context="a bot on the ladder">Next</Trans>
                  </span>
                )}
              </span>{" "}
              <small>{i18n._(MANNERS[game][level])}</small>
            </Button>
          </li>
        ))}
      </ol>
    </div>
  );
}
