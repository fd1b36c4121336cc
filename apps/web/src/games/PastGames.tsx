import type { PastGameView } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import type { ReactElement, ReactNode } from "react";
import { SITE } from "../api/site.ts";
import { dayAndTime, listOf } from "../i18n/format.ts";
import { listingOf } from "./registry.ts";
import "./PastGames.css";

function resultText(winners: readonly string[]): string {
  const count = winners.length;
  const names = listOf(winners);
  return count === 0 ? t`Ended early` : plural(count, { one: `${names} won`, other: `${names} won` });
}

/** Links to reviews, newest first. From a room they open in a new tab, so that the seat stays connected. */
export function PastGames({
  games,
  newTab,
  below,
}: {
  games: readonly PastGameView[];
  newTab?: boolean;
  /** More for each game, by its id. */
  below?: (id: string) => ReactNode;
}): ReactElement {
  return (
    <ul className="plain-list">
      {games.toReversed().map(({ id, game, endedAt, winners }) => (
        <li key={id}>
          <a className="link-row" href={`${SITE}g/${id}`} target={newTab ? "_blank" : undefined}>
            <b>{listingOf(game).name}</b>
            <span>{resultText(winners)}</span>
            <span>{dayAndTime(endedAt)}</span>
          </a>
          {below?.(id)}
        </li>
      ))}
    </ul>
  );
}
