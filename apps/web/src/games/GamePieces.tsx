import type { GameId } from "@going-once/rules";
import type { ReactElement } from "react";
import { PlayingCard } from "../look/PlayingCard.tsx";
import { Tile } from "../look/Tile.tsx";
import { CATALOGUE } from "./catalogue.ts";
import "./GamePieces.css";

/** A few of a game's pieces, as its picture. */
export function GamePieces({ game }: { game: GameId }): ReactElement {
  return (
    <div className="game-pieces" aria-hidden="true">
      {[...CATALOGUE[game].pieces.entries()].map(([place, piece]) =>
        typeof piece === "string" ? (
          <Tile key={place} letter={piece} />
        ) : (
          <PlayingCard key={place} value={piece} />
        ),
      )}
    </div>
  );
}
