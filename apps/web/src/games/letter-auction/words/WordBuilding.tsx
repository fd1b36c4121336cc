import { languageOf } from "@going-once/languages";
import { nth } from "@going-once/rules";
import { looseTilesOf, offersTo, tokensScore, wordsScore } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button, IconButton } from "../../../ui/controls/Button.tsx";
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
import { Composer } from "./Composer.tsx";
import { DoneButton } from "./DoneButton.tsx";
import { useWordInput } from "./input/word-input.ts";
import { MadeWords } from "./MadeWords.tsx";
import { NewsBar } from "./NewsBar.tsx";
import { optimisticHand } from "./optimistic.ts";
import { useRackControls } from "./rack/controls.ts";
import { Rack } from "./rack/Rack.tsx";
import { TwoLetterWords } from "./TwoLetterWords.tsx";
import { WordsClock } from "./WordsClock.tsx";
import "./WordBuilding.css";

/** A player's screen for making words and trading. */
export function WordBuilding(given: Seated<WordsProps>): ReactElement {
  const props = { ...given, hand: optimisticHand(given.hand, given.pending) };
  const { table, hand, players, storageKey, ask, say } = props;
  const loose = looseTilesOf(table, hand);
  const input = useWordInput(props);
  const controls = useRackControls(storageKey, loose, input, languageOf(table.rules.language));
  const [proposal, propose] = useProposal(storageKey);
  const [sheet, setSheet] = useState<"twos" | "market" | null>(null);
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
  const close = (): void => setSheet(null);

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
          <NewsBar {...props} onSeeOffers={hasSide ? null : () => setSheet("market")} />
        )}
        <MadeWords {...props} loose={loose}>
          {lesson?.step !== STEPS.word && (
            <Unmade {...props} onPropose={propose} onSeeOffers={() => setSheet("market")} />
          )}
        </MadeWords>
        <section className="la-builder wood" aria-label={t`Build a word`}>
          <Composer {...props} input={input} controls={controls} />
          <Rack controls={controls} />
          <div className="la-builder-tools">
            <IconButton
              variant="secondary"
              icon="sort"
              label={t`Sort: A to Z, or vowels first`}
              onClick={controls.sort}
            />
            <IconButton variant="secondary" icon="shuffle" label={t`Shuffle`} onClick={controls.shuffle} />
            <IconButton
              variant="secondary"
              icon="close"
              label={t`Clear the word`}
              aria-disabled={input.text === ""}
              onClick={() => input.setText("")}
            />
            <Button onClick={() => setSheet("twos")}>
              <Trans comment="Only a screen reader reads the tagged part">
                2-letter<span className="visually-hidden"> words</span>
              </Trans>
            </Button>
            {!hasSide && (
              <Button
                icon="swap"
                variant={offers > 0 ? "primary" : "secondary"}
                onClick={() => setSheet("market")}
              >
                {offers > 0
                  ? t({ message: `Trade (${offers})`, context: "button" })
                  : t({ message: "Trade", context: "button" })}
              </Button>
            )}
          </div>
        </section>
      </div>
      {hasSide && (
        <section className="la-side felt" aria-label={t`Players and trades`}>
          {market}
        </section>
      )}
      <Sheet
        open={sheet === "market" && !hasSide}
        title={t`Players and trades`}
        live={awaitsAnswer}
        onClose={close}
      >
        {market}
      </Sheet>
      <Sheet open={sheet === "twos"} title={t`Two-letter words`} onClose={close}>
        <TwoLetterWords
          ask={ask}
          loose={loose}
          made={hand.words}
          onPick={(word) => {
            input.setText(word);
            close();
          }}
        />
      </Sheet>
      <OfferSheet {...props} proposal={proposal} onChange={propose} />
    </>
  );
}
