import type { GameId, GameTypes } from "@going-once/rules";
import { type ReactElement, useState } from "react";
import { useKeys } from "../../device/keys.ts";
import { dealt, after as played } from "../../games/hourglass/testing/games.ts";
import { ended } from "../../games/letter-auction/testing/games.ts";
import { SceneFrame } from "../../games/shared/testing/scene.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { Finale } from "./Finale.tsx";
import { type Ended, type Script, scriptOf } from "./script.tsx";
import { endingOf } from "./testing/endings.ts";

interface Props {
  script: Script;
  first: number;
  players: Ended["players"];
  winners: readonly number[];
  tv: boolean;
}

/** N goes on to the next step, and round again. */
function Stepped({ first, tv, ...props }: Props): ReactElement {
  const [at, setAt] = useState(first);
  useKeys({ n: () => setAt((at + 1) % props.script.steps.length) });
  return (
    <SceneFrame tv={tv}>
      <Finale {...props} at={at}>
        {!tv && <Button>Skip the finale</Button>}
      </Finale>
    </SceneFrame>
  );
}

function finale(
  game: GameId,
  make: () => GameTypes["state"],
  choose: (script: Script) => number,
  tv: boolean,
): () => ReactElement {
  return () => {
    const ending = endingOf(game, make(), true);
    const script = scriptOf(ending);
    return (
      <Stepped
        script={script}
        first={choose(script)}
        players={ending.players}
        winners={ending.tally.winners}
        tv={tv}
      />
    );
  };
}

const cards = (players: number) => () => played(dealt(players, { peak: players + 4 }), 999);
const fromCrowning = (steps: number) => (script: Script) => script.crowning + steps;

export default {
  "finale-missed": finale(
    "letter-auction",
    () => ended(4),
    () => 2,
    false,
  ),
  "finale-last-word": finale("letter-auction", () => ended(12), fromCrowning(-1), false),
  "finale-hourglass": finale("hourglass", cards(4), fromCrowning(-2), false),
  "finale-podium": finale("letter-auction", () => ended(6), fromCrowning(6), false),
  "finale-tv-letters": finale("letter-auction", () => ended(6), fromCrowning(-1), true),
  "finale-tv-letters-crowd": finale(
    "letter-auction",
    () => ended(12),
    () => 7,
    true,
  ),
  "finale-tv-letters-two": finale("letter-auction", () => ended(2), fromCrowning(0), true),
  "finale-tv-hourglass": finale("hourglass", cards(8), fromCrowning(-1), true),
};
