import { t } from "@lingui/core/macro";
import { type ReactElement, type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { Sheet } from "../../../ui/controls/Sheet.tsx";
import { MeaningText } from "./MeaningText.tsx";
import { hasMeanings, useMeaning } from "./meaning.ts";
import { printable } from "./printable.ts";
import { useSpelling } from "./spelling.ts";
import "./meanings.css";

interface Props {
  word: string;
  /** The game's. In a language with no meanings, the word is not a button. */
  language?: string;
  /** How to draw the word, such as a row of tiles. A slur is masked whatever this is. */
  children?: ReactNode;
}

function MeaningSheet({ word, onClose }: { word: string; onClose: () => void }): ReactElement {
  const meaning = useMeaning(word);
  return (
    <Sheet open title={word} onClose={onClose}>
      <div className="column" aria-live="polite">
        <MeaningText word={word} meaning={meaning} />
      </div>
    </Sheet>
  );
}

/** A word that opens its meaning when it is tapped. */
export function WordWithMeaning({ word, language = "en", children: drawn }: Props): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const spelling = useSpelling(word, language);
  const children = drawn ?? spelling;
  if (printable(word, language) !== word) return printable(word, language);
  if (!hasMeanings(language)) return children;
  return (
    <>
      <button
        type="button"
        className="la-look-up"
        aria-label={t`${word}: its meaning`}
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && createPortal(<MeaningSheet word={word} onClose={() => setOpen(false)} />, document.body)}
    </>
  );
}
