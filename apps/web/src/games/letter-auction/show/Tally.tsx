import { nth } from "@going-once/rules";
import type { LetterAuction } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useRef } from "react";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import type { TallyProps } from "../../screens.ts";
import { useFit } from "../../shared/fit.ts";
import { ranked } from "../../shared/places.ts";
import { CouldHaveMade } from "../meanings/CouldHaveMade.tsx";
import { WordWithMeaning } from "../meanings/WordWithMeaning.tsx";
import { PointsUnit } from "../PointsUnit.tsx";
import { TileRow } from "../TileRow.tsx";
import { endOf, resultsOf, type SeatResult } from "./result.ts";
import { WordTiles } from "./WordTiles.tsx";
import "./Tally.css";

type Props = TallyProps<LetterAuction>;

function Lines({ result, table }: Props & { result: SeatResult }): ReactElement {
  const { tokens, forTokens, words, missed, unused } = result;
  const { tokensPerPoint } = table.options;
  const purse = <Tokens count={tokens} />;
  return (
    <ul className="la-lines plain-list">
      {words.toReversed().map(({ word, points, isCommission }) => (
        <li key={word} className="leader">
          <span className="la-commissioned">
            <WordWithMeaning word={word} language={table.rules.language}>
              <WordTiles word={word} isCommission={isCommission} language={table.rules.language} />
            </WordWithMeaning>
            {isCommission && (
              <small>
                <Trans>commission</Trans>
              </small>
            )}
          </span>
          <b>{points}</b>
        </li>
      ))}
      <li className="leader">
        <span>
          {tokensPerPoint > 1 ? (
            <Trans>
              {purse} kept, at {tokensPerPoint} to a point
            </Trans>
          ) : (
            <Trans comment="The purse is a number of tokens">{purse} kept</Trans>
          )}
        </span>
        <b>{forTokens}</b>
      </li>
      {missed.map(({ word, missing }) => (
        <li key={word} className="la-unused leader">
          <span className="la-commissioned soft">
            <Trans context="commission">Missed</Trans>{" "}
            <WordWithMeaning word={word} language={table.rules.language}>
              <TileRow letters={word} word missing={missing} />
            </WordWithMeaning>
          </span>
          <b>0</b>
        </li>
      ))}
      {unused && (
        <li className="la-unused leader">
          <span className="la-commissioned soft">
            <Trans context="tiles">Unused</Trans> <TileRow letters={unused} />
          </span>
          <b>0</b>
        </li>
      )}
    </ul>
  );
}

/** A big screen has room only for what scored. */
function TvLine({ result: { words, tokens }, table }: Props & { result: SeatResult }): ReactElement {
  return (
    <p className="la-tv-line">
      {words.toReversed().map((each) => (
        <WordTiles key={each.word} {...each} language={table.rules.language} />
      ))}
      <Tokens count={tokens} />
    </p>
  );
}

export function Tally(props: Props): ReactElement {
  const { table, players, review, tv } = props;
  const { scores, winners, early } = endOf(table).tally;
  const results = resultsOf(table);
  const root = useRef<HTMLDivElement>(null);
  useFit(root, "[data-tv]", JSON.stringify(players));
  return (
    <div ref={root} className="la-tally-room">
      <ol className="la-tally plain-list" aria-label={t`Scores`} data-tv={tv || undefined}>
        {ranked(scores).map((seat) => {
          const result = nth(results, seat);
          const player = nth(players, seat);
          const won = !early && winners.includes(seat);
          return (
            <li key={seat} className={classes("la-card paper", won && "lit")} aria-label={player.name}>
              <h3>
                <span className="la-card-name">
                  <PlayerName seat={seat} {...player} away={false} />
                  {won && <Icon name="crown" label={t`winner`} />}
                </span>
                <b className="la-total">
                  <span>{result.score}</span>
                  <PointsUnit points={result.score} />
                </b>
              </h3>
              {tv ? <TvLine {...props} result={result} /> : <Lines {...props} result={result} />}
              {player.you && review && !early && (
                <CouldHaveMade review={review} seat={seat} language={table.rules.language} />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
