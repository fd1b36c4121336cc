import { CHARACTERS, type GameId, LADDERS } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement } from "react";
import { type BestWord, type Standing, totalsOf } from "../../device/record/record.ts";
import { levelAbove, placeOn } from "../../games/ladder/levels.ts";
import { Steps } from "../../games/ladder/Steps.tsx";
import { listingOf } from "../../games/registry.ts";
import { signed } from "../../i18n/format.ts";
import { Tile } from "../../ui/pieces/Tile.tsx";
import { Figures } from "./Figures.tsx";
import { ScoreChart } from "./ScoreChart.tsx";

function Word({ word, points }: BestWord): ReactElement {
  return (
    <>
      <h3 className="eyebrow ruled">
        <Trans>Best word</Trans>
      </h3>
      <p className="record-word" style={{ "--letters": word.length } as CSSProperties}>
        <span role="img" aria-label={word}>
          {[...[...word].entries()].map(([place, letter]) => (
            <Tile key={place} letter={letter} />
          ))}
        </span>{" "}
        <b>{plural(points, { one: "# point", other: "# points" })}</b>
      </p>
    </>
  );
}

export function GameStanding({ game, standing }: { game: GameId; standing: Standing }): ReactElement {
  const { bestScore, bestWord, beaten, scores } = standing;
  const { games, wins } = totalsOf(standing);
  const [place, steps, next] = [placeOn(game, beaten), LADDERS[game].length, levelAbove(game, beaten)];
  const name = next && CHARACTERS[next];
  return (
    <section className="paper column" aria-labelledby={`record-${game}`}>
      <h2 id={`record-${game}`}>{listingOf(game).name}</h2>
      <Figures
        figures={[
          [t`Games`, games],
          [t`Wins`, wins],
          [t`Best score`, bestScore === null ? "–" : signed(bestScore)],
        ]}
      />
      <h3 className="eyebrow ruled">
        <Trans>The ladder</Trans>
      </h3>
      <Steps game={game} beaten={beaten} />
      <p className="record-note small">
        {name ? t`${place} of ${steps} steps climbed. ${name} is next.` : t`Top of the ladder`}
      </p>
      {scores.length > 0 ? (
        <ScoreChart scores={scores} />
      ) : (
        <p className="record-note well soft small">
          <Trans>Finish a game, and your scores are charted here.</Trans>
        </p>
      )}
      {bestWord && <Word {...bestWord} />}
    </section>
  );
}
