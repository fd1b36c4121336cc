import type { GameId } from "@going-once/rules";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { GamePieces } from "../../games/GamePieces.tsx";
import { RulesSheet } from "../../games/RulesSheet.tsx";
import { listingOf } from "../../games/registry.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { SoloChoices } from "./SoloChoices.tsx";

export function GameCard({ game, onMakeRoom }: { game: GameId; onMakeRoom: () => void }): ReactElement {
  const { name, pitch, players } = listingOf(game);
  const [showsRules, setShowsRules] = useState(false);
  return (
    <section className="game-card felt rimmed" aria-labelledby={`home-${game}`}>
      <GamePieces game={game} />
      <div>
        <h2 id={`home-${game}`}>{name}</h2>
        <p className="eyebrow">{players}</p>
      </div>
      <p>{pitch}</p>
      <div className="game-card-main">
        <Button icon="people" onClick={onMakeRoom}>
          <Trans>Make a room</Trans>
        </Button>
        <Button icon="book" onClick={() => setShowsRules(true)}>
          <Trans>Rules</Trans>
        </Button>
      </div>
      <SoloChoices game={game} />
      <RulesSheet game={game} options={null} open={showsRules} onClose={() => setShowsRules(false)} />
    </section>
  );
}
