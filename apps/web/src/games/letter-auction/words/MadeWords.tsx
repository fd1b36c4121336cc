import { lacking, scoreOfLength } from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { Hint } from "../../../ui/controls/Hint.tsx";
import type { Seated, WordsProps } from "../props.ts";
import { WordChip } from "./input/WordChip.tsx";

type Props = Seated<WordsProps> & { loose: string; children?: ReactNode };

/** The words made so far, and the drafts that still wait for tiles. `children` come first. */
export function MadeWords({ table, hand, send, loose, children }: Props): ReactElement {
  const { words, drafts } = hand;
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    list.current?.children[words.length - 1]?.scrollIntoView({ block: "nearest" });
  }, [words.length]);

  return (
    <div className="la-made felt rimmed" tabIndex={-1}>
      {children}
      {words.length > 0 ? (
        <ul ref={list} className="plain-list" aria-label={t`Your words`}>
          {words.map((word) => (
            <WordChip
              key={word}
              word={word}
              commissions={hand.commissions}
              kind="word"
              onRemove={() => send({ type: "break", word })}
            />
          ))}
        </ul>
      ) : (
        <p className="la-no-words">
          <Trans>
            No words yet. Long ones pay best: four letters score {ph({ four: scoreOfLength(4) })}, and eight
            score {ph({ eight: scoreOfLength(8) })}.
          </Trans>
        </p>
      )}
      {drafts.length > 0 && (
        <>
          <h3 className="eyebrow">
            <Trans>Drafts, which do not score</Trans>
          </h3>
          <ul className="plain-list" aria-label={t`Your drafts`}>
            {drafts.map((word) => {
              const missing = lacking(loose, word);
              return (
                <WordChip
                  key={word}
                  word={word}
                  missing={missing}
                  kind="draft"
                  onRemove={() => send({ type: "break", word })}
                >
                  {missing === "" && (
                    <Button
                      variant="primary"
                      aria-label={t`Make ${word}`}
                      onClick={() => send({ type: "word", word })}
                    >
                      <Trans context="button on a word">Make</Trans>
                    </Button>
                  )}
                </WordChip>
              );
            })}
          </ul>
        </>
      )}
      {words.length > 0 && !table.options.commissions && (
        <Hint id="letters-words">
          <Trans>You can break a word at no cost, and drag tiles into any order.</Trans>
        </Hint>
      )}
    </div>
  );
}
