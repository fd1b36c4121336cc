import { languageOf } from "@going-once/languages";
import { looseTilesOf } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, type ReactNode, useState } from "react";
import { Button, IconButton } from "../../../ui/controls/Button.tsx";
import { Sheet } from "../../../ui/controls/Sheet.tsx";
import type { Seated, WordsProps } from "../props.ts";
import { Composer } from "./Composer.tsx";
import type { WordInput } from "./input/word-input.ts";
import { useRackControls } from "./rack/controls.ts";
import { Rack } from "./rack/Rack.tsx";
import { TwoLetterWords } from "./TwoLetterWords.tsx";

type Props = Seated<WordsProps> & { input: WordInput; children?: ReactNode };

/** The word being built, the loose tiles, and their tools. `children` are further tools. */
export function Builder({ children, ...props }: Props): ReactElement {
  const { table, hand, input, storageKey, ask } = props;
  const loose = looseTilesOf(table, hand);
  const controls = useRackControls(storageKey, loose, input, languageOf(table.rules.language));
  const [showsTwos, setShowsTwos] = useState(false);
  return (
    <>
      <section className="la-builder wood" aria-label={t`Build a word`}>
        <Composer {...props} controls={controls} />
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
          <Button onClick={() => setShowsTwos(true)}>
            <Trans comment="Only a screen reader reads the tagged part">
              2-letter<span className="visually-hidden"> words</span>
            </Trans>
          </Button>
          {children}
        </div>
      </section>
      <Sheet open={showsTwos} title={t`Two-letter words`} onClose={() => setShowsTwos(false)}>
        <TwoLetterWords
          ask={ask}
          loose={loose}
          made={hand.words}
          onPick={(word) => {
            input.setText(word);
            setShowsTwos(false);
          }}
        />
      </Sheet>
    </>
  );
}
