import { nth, type Result } from "@going-once/rules";
import { type State, wordsScore } from "@going-once/rules/letter-auction";
import { ph, plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod/mini";
import { worded } from "../../../i18n/worded.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import type { AskAnalysis, SeatedPlayer } from "../../screens.ts";
import { Finding } from "../../shared/review/Finding.tsx";
import { couldHaveMadeSchema } from "../meanings/CouldHaveMade.tsx";
import { TileRow } from "../TileRow.tsx";
import { WordList } from "./WordList.tsx";

const bestSchema = z.object({ score: z.int(), words: z.array(z.string()), optimal: z.boolean() });
const analysisSchema = z.object({
  best: z.array(bestSchema),
  couldHaveMade: z.optional(couldHaveMadeSchema),
});

function missedText({ score, optimal }: z.infer<typeof bestSchema>, made: number): string {
  if (score <= made) return optimal ? t`Nothing missed` : t`Nothing better found`;
  const missed = score - made;
  return optimal
    ? plural(missed, { one: "# point missed", other: "# points missed" })
    : plural(missed, { one: "At least # point missed", other: "At least # points missed" });
}

interface Props {
  end: State;
  players: readonly SeatedPlayer[];
  analysis: AskAnalysis;
}

export function BestWords({ end, players, analysis }: Props): ReactElement {
  const [answer, setAnswer] = useState<Result<z.infer<typeof analysisSchema>> | null>(null);
  const { language } = end.table.rules;
  useEffect(() => {
    if (answer === null) void analysis(analysisSchema).then(setAnswer);
  }, [analysis, answer]);

  return (
    <Finding title={t`The best words`}>
      {answer === null && (
        <p className="soft">
          <Trans>Searching for the best words…</Trans>
        </p>
      )}
      {answer?.ok === false && (
        <p className="row" role="alert">
          <span className="bad">
            <Trans>The best words could not be worked out. {ph({ reason: worded(answer) })}</Trans>
          </span>
          <Button onClick={() => setAnswer(null)}>
            <Trans>Try again</Trans>
          </Button>
        </p>
      )}
      {end.hands.map(({ seat, words, commissions }) => {
        const player = nth(players, seat);
        const best = answer?.ok ? answer.value.best[seat] : undefined;
        const familiar = answer?.ok ? answer.value.couldHaveMade?.[seat] : null;
        const made = wordsScore(words, commissions);
        return (
          <article key={seat} className="lr-best" aria-label={t`${ph({ name: player.name })}’s words`}>
            <h3 className="review-subject">
              <PlayerName seat={seat} {...player} />
              {best && <b className={best.score > made ? "bad" : "good"}>{missedText(best, made)}</b>}
            </h3>
            <TileRow letters={nth(end.table.bidders, seat).tiles} />
            <div>
              <h4 className="eyebrow">
                <Trans>Played: {ph({ score: made })}</Trans>
              </h4>
              <WordList
                language={language}
                commissions={commissions}
                words={words}
                label={t({ message: "Played", context: "list of words" })}
              />
            </div>
            {best && (
              <div>
                <h4 className="eyebrow">
                  {best.optimal
                    ? t`Best: ${ph({ score: best.score })}`
                    : t`Best found: ${ph({ score: best.score })}`}
                </h4>
                <WordList
                  language={language}
                  commissions={commissions}
                  words={best.words}
                  label={t({ message: "Best", context: "list of words" })}
                />
              </div>
            )}
            {familiar && familiar.words.join() !== best?.words.join() && (
              <div>
                <h4 className="eyebrow">
                  <Trans>In familiar words: {ph({ score: familiar.score })}</Trans>
                </h4>
                <WordList
                  language={language}
                  commissions={commissions}
                  words={familiar.words}
                  label={t({ message: "In familiar words", context: "list of words" })}
                />
              </div>
            )}
            {best?.optimal === false && (
              <p className="soft small">
                <Trans>Not proven: the search ran out of time, so better words may exist.</Trans>
              </p>
            )}
          </article>
        );
      })}
    </Finding>
  );
}
