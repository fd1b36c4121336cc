import { isolate } from "@going-once/rules";
import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import type { GameScreens } from "../../games/screens.ts";
import { listOf } from "../../i18n/format.ts";
import { classes } from "../../ui/classes.ts";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { useRoom } from "../state/context.ts";
import type { TeamTurn } from "./team-turn.ts";
import "./TeamBar.css";

interface Props {
  team: TeamTurn;
  screens: GameScreens;
  say: (text: string, topic?: string) => void;
}

/** Above a team's table: who holds the paddle, and what each of the others would do. */
export function TeamBar({ team: { seat, name, people, holder }, screens, say }: Props): ReactElement {
  const { you, suggestions, nameOf } = useRoom();
  const hasTurns = holder !== null && people.length > 1;
  const tell = useEffectEvent(() => {
    const mate = isolate(nameOf(holder));
    say(holder === you ? t`You hold the paddle.` : t`${mate} holds the paddle.`, "paddle");
  });
  useEffect(() => {
    if (hasTurns) tell();
  }, [hasTurns, holder]);

  const mates = listOf(people.filter(({ id }) => id !== you).map((mate) => mate.name));
  return (
    <section className="team-bar wood" aria-label={t`Your team`} data-turns={hasTurns || undefined}>
      <p className="team-bar-name">
        <SeatEmblem seat={seat} /> <bdi>{name}</bdi>
      </p>
      {hasTurns ? (
        <ul className="plain-list" aria-live={holder === you ? "polite" : "off"}>
          {people.map(({ id, name, online }) => {
            const suggestion = suggestions.find(({ by }) => by === id);
            const advice = suggestion && screens.teamPlay?.describe(suggestion.move);
            return (
              <li key={id} data-holds={id === holder || undefined} data-you={id === you || undefined}>
                <bdi>{id === you ? t({ message: "You", context: "in place of a name" }) : name}</bdi>{" "}
                {id === holder ? (
                  <b>
                    <Trans comment="Under the name of whoever holds the team's paddle. Keep it short">
                      Paddle
                    </Trans>
                  </b>
                ) : (
                  <b key={advice} className={classes(advice ? "pop" : "soft")}>
                    {advice ?? (online ? "…" : t`Offline`)}
                  </b>
                )}
              </li>
            );
          })}
        </ul>
      ) : (
        <p className="team-bar-mates soft">
          {people.length > 1 ? t`With ${ph({ names: mates })}` : t`Your team`}
        </p>
      )}
    </section>
  );
}
