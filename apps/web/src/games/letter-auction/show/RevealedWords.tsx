import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { CSSProperties, ReactElement, ReactNode } from "react";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { useMeaning } from "../meanings/meaning.ts";
import { TileRow } from "../TileRow.tsx";
import type { Reveal } from "./reveals.ts";
import { WordTiles } from "./WordTiles.tsx";
import "./RevealedWords.css";

type Props = Reveal & { readonly language: string };

/** The best word is large, with any others and the missed commissions above it. */
export function RevealedWords({ words, missed, language }: Props): ReactElement {
  const best = words.at(-1);
  const lesser = words.slice(0, -1);
  const rows = lesser.length + missed.length;
  return (
    <>
      {rows > 0 && (
        <div
          className="la-lesser"
          data-alone={!best || undefined}
          style={{ "--rows": rows } as CSSProperties}
        >
          {missed.map(({ word, missing }) => (
            <span key={word} className="la-missed">
              {best && <Icon name="close" />}
              <TileRow letters={word} word missing={missing} />
            </span>
          ))}
          {lesser.map((each) => (
            <span key={each.word}>
              <WordTiles {...each} language={language} /> <b>+{each.points}</b>
            </span>
          ))}
        </div>
      )}
      {best && <WordTiles {...best} language={language} className="la-large" />}
      <p className="la-gain">
        {best && <b>+{best.points}</b>}
        {best?.isCommission && (
          <span className="stamp">
            <Trans>Commission</Trans>
          </span>
        )}
        {!best && (
          <span className="stamp">
            {missed.length > 0 ? t({ message: "Missed", context: "commission" }) : t`No words`}
          </span>
        )}
      </p>
    </>
  );
}

/** The best word's meaning; or, for commissions that were missed, how near they came. */
export function WordCaption({ words, missed, language }: Props): ReactNode {
  const best = words.at(-1);
  const meaning = useMeaning(best?.word ?? null, language);
  if (best) return meaning.status === "found" && <span lang="en">{meaning.text}</span>;
  const nearest = missed.toSorted((a, b) => a.missing.length - b.missing.length)[0];
  if (!nearest) return t`The tiles were too lovely to use.`;
  const { word, missing } = nearest;
  if (missing === "") return t`The tiles for ${word} were all there!`;
  return missing.length === 1
    ? t`So near: ${word} needed only ${missing}.`
    : t`A commission that is missed costs nothing.`;
}
