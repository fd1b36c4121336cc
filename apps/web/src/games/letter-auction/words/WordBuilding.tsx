import { nth } from "@going-once/rules";
import { looseTilesOf, offersTo, tokensScore, wordsScore } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { Sheet } from "../../../ui/controls/Sheet.tsx";
import { CountUp } from "../../../ui/effects/CountUp.tsx";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import { Unmade } from "../commissions/Unmade.tsx";
import { Guide } from "../guide/Guide.tsx";
import { lessonOf, STEPS } from "../guide/lessons.ts";
import type { Seated, WordsProps } from "../props.ts";
import { useSettled } from "../reaction-time.ts";
import { Market } from "../trades/Market.tsx";
import { OfferSheet, useProposal } from "../trades/OfferSheet.tsx";
import { useWide } from "../wide.ts";
import { Builder } from "./Builder.tsx";
import { DoneButton } from "./DoneButton.tsx";
import { useWordInput } from "./input/word-input.ts";
import { MadeWords } from "./MadeWords.tsx";
import { NewsBar } from "./NewsBar.tsx";
import { optimisticHand } from "./optimistic.ts";
import { WordsClock } from "./WordsClock.tsx";
import "./WordBuilding.css";

/** A player's screen for making words and trading. */
export function WordBuilding(given: Seated<WordsProps>): ReactElement {
  const props = { ...given, hand: optimisticHand(given.hand, given.pending) };
  const { table, hand, players, storageKey, say } = props;
  const loose = looseTilesOf(table, hand);
  const input = useWordInput(props);
  const [proposal, propose] = useProposal(storageKey);
  const [isMarketOpen, setMarketOpen] = useState(false);
  const wide = useWide();
  // Taps are ignored at first: one may have been aimed at a bid button of the last lot.
  const arrived = useSettled("words");

  const { tokens } = nth(table.bidders, hand.seat);
  const forWords = wordsScore(hand.words, hand.commissions);
  const forTokens = tokensScore(tokens, table.options.tokensPerPoint);
  const purse = <Tokens count={tokens} />;
  const offers = offersTo(hand).length;
  const market = <Market {...props} proposal={proposal} onPropose={propose} />;
  const lesson = lessonOf(table, hand, players);
  const hasSide = wide && !lesson;
  const awaitsAnswer = hand.offers.some(({ from, status }) => from === hand.seat && status === "open");

  return (
    <>
      <div
        className="la-main la-word-building"
        data-arriving={!arrived || undefined}
        data-lesson={lesson?.target}
      >
        <div className="la-scoreline">
          <h2>
            <span className="visually-hidden">
              <Trans>Your score:</Trans>{" "}
            </span>
            <CountUp value={forWords + forTokens} durationMs={300} />
          </h2>
          <p className="soft">
            <Trans comment="Points scored">{forWords} for words</Trans>
            <br />
            <Trans comment="Points scored for the tokens in the purse">
              {forTokens} for {purse}
            </Trans>
          </p>
          <WordsClock {...props} />
          <DoneButton {...props} input={input} />
        </div>
        {lesson ? (
          <Guide lesson={lesson} say={say} />
        ) : (
          <NewsBar {...props} onSeeOffers={hasSide ? null : () => setMarketOpen(true)} />
        )}
        <MadeWords {...props} loose={loose}>
          {lesson?.step !== STEPS.word && (
            <Unmade {...props} onPropose={propose} onSeeOffers={() => setMarketOpen(true)} />
          )}
        </MadeWords>
        <Builder {...props} input={input}>
          {!hasSide && (
            <Button
              icon="swap"
              variant={offers > 0 ? "primary" : "secondary"}
              onClick={() => setMarketOpen(true)}
            >
              {offers > 0
                ? t({ message: `Trade (${offers})`, context: "button" })
                : t({ message: "Trade", context: "button" })}
            </Button>
          )}
        </Builder>
      </div>
      {hasSide && (
        <section className="la-side felt" aria-label={t`Players and trades`}>
          {market}
        </section>
      )}
      <Sheet
        open={isMarketOpen && !hasSide}
        title={t`Players and trades`}
        live={awaitsAnswer}
        onClose={() => setMarketOpen(false)}
      >
        {market}
      </Sheet>
      <OfferSheet {...props} proposal={proposal} onChange={propose} />
    </>
  );
}
