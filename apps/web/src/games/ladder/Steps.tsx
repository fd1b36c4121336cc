import { type BotLevel, CHARACTERS, type GameId, LADDERS } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Icon } from "../../ui/icons/Icon.tsx";
import { levelAbove } from "./levels.ts";
import { Portrait } from "./Portrait.tsx";
import "./Steps.css";

/** The ladder at a glance, as a row of faces. */
export function Steps({ game, beaten }: { game: GameId; beaten: readonly BotLevel[] }): ReactElement {
  const next = levelAbove(game, beaten);
  return (
    <ol className="ladder-steps plain-list" aria-label={t`The ladder`}>
      {LADDERS[game].map((level) => (
        <li
          key={level}
          aria-current={level === next ? "step" : undefined}
          data-beaten={beaten.includes(level) || undefined}
        >
          <Portrait level={level} />
          {CHARACTERS[level]}
          {beaten.includes(level) && (
            <Icon name="check" label={t({ message: "Beaten", context: "a bot on the ladder" })} />
          )}
        </li>
      ))}
    </ol>
  );
}
