import { nth, sum } from "@going-once/rules";
import type { LetterAuction } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { type ReactElement, useEffect, useState } from "react";
import * as z from "zod/mini";
import { api } from "../../../api/site.ts";
import type { DailyProps } from "../../screens.ts";
import { dailyLines } from "./daily-lines.ts";
import { WordColumn } from "./Holding.tsx";
import { endOf, resultsOf, scored } from "./result.ts";

const bestSchema = z.object({ score: z.int(), words: z.array(z.string()), optimal: z.boolean() });
const analysisSchema = z.object({ best: z.array(bestSchema) });

/** A seat's words beside the best that its rack allowed. */
export function Daily({ table, seat, review, share }: DailyProps<LetterAuction>): ReactElement {
  const [best, setBest] = useState<z.infer<typeof bestSchema> | "failed" | null>(null);
  useEffect(() => {
    void api
      .analysis(review, analysisSchema)
      .then((reply) => setBest((reply.ok && reply.value.best[seat]) || "failed"));
  }, [review, seat]);
  const { language } = table.rules;
  const { words, forTokens } = nth(resultsOf(table), seat);
  const commissions = nth(endOf(table).commissions, seat);
  const found = best === "failed" ? null : best;
  const bestTitle = found?.optimal === false ? t`Best found from your tiles` : t`Best words from your tiles`;
  const forWords = sum(words.map(({ points }) => points));
  return (
    <>
      <div className="deal-sides paper">
        {forTokens > 0 && (
          <div className="small">{t`${forWords} for your words + ${forTokens} for the tokens that you kept`}</div>
        )}
        <article className="deal-side" aria-label={t`Your words`}>
          <h3>{t`Your words`}</h3>
          <p className="deal-total display">{forWords}</p>
          <WordColumn words={words} language={language} />
        </article>
        <article className="deal-side" aria-label={bestTitle}>
          <h3>{bestTitle}</h3>
          {found ? (
            <>
              <p className="deal-total display">{found.score}</p>
              <WordColumn
                words={found.words.map((word) => scored(word, commissions, language))}
                language={language}
              />
            </>
          ) : (
            <p className="soft small">
              {best ? t`The best words could not be worked out.` : t`Searching for the best words…`}
            </p>
          )}
        </article>
      </div>
      {share(
        dailyLines(table, seat, found?.score ?? null),
        t`A square for each lot, gold if you bought it. A star for each commission, filled if you made it.`,
      )}
    </>
  );
}
