import { t } from "@lingui/core/macro";
import type { CSSProperties, ReactElement, Ref } from "react";
import { classes } from "../../ui/classes.ts";
import { Tile } from "../../ui/pieces/Tile.tsx";
import { copies } from "./copies.ts";
import { spelled } from "./wording.ts";
import "./TileRow.css";

interface Props {
  letters: string;
  /** Read out as a word, not letter by letter. */
  word?: boolean;
  /** The letters to draw as wanted but not held. */
  missing?: string;
  /** The letters to draw in gold: a lot's that are needed, a word's that are on sale, or a commission. */
  lit?: string;
  size?: "sm" | "md";
  className?: string;
  ref?: Ref<HTMLSpanElement>;
}

/** Tiles side by side, which a screen reader reads as one image. */
export function TileRow({
  letters,
  word,
  missing = "",
  lit = "",
  size,
  className,
  ref,
}: Props): ReactElement {
  const tiles = word ? letters : spelled(letters) || t`no tiles`;
  const needed = spelled(missing);
  return (
    <span
      ref={ref}
      role="img"
      aria-label={
        missing
          ? t({
              message: `${tiles}, needs ${needed}`,
              comment: "A word, and the letters that are missing for it",
            })
          : tiles
      }
      className={classes("la-tiles", className)}
      data-word={word || undefined}
      style={{ "--count": letters.length } as CSSProperties}
    >
      {[...letters].map((letter, at) => (
        <Tile
          key={`${letter}${copies(letters.slice(0, at), letter)}`}
          letter={letter}
          size={size}
          style={{ "--at": at } as CSSProperties}
          missing={copies(letters.slice(at), letter) <= copies(missing, letter)}
          selected={copies(letters.slice(at), letter) <= copies(lit, letter)}
        />
      ))}
    </span>
  );
}
