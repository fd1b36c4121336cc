import type { ReactElement } from "react";
import { useSpelling } from "../meanings/spelling.ts";
import { TileRow } from "../TileRow.tsx";
import type { Scored } from "./result.ts";

interface Props extends Pick<Scored, "word" | "isCommission"> {
  /** The game's. */
  language: string;
  className?: string;
}

/** A word that was made, with its accents, and in gold if it was a commission. */
export function WordTiles({ word, isCommission, language, className = "" }: Props): ReactElement {
  const spelling = useSpelling(word, language);
  return <TileRow className={className} letters={spelling} word lit={isCommission ? spelling : ""} />;
}
