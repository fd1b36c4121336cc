import type { GameId } from "@going-once/rules";
import { type ReactElement, Suspense, use } from "react";
import { Sheet } from "../look/Sheet.tsx";
import { Loading } from "../site/Loading.tsx";
import { listingOf, loadScreens } from "./catalogue.ts";

interface Props {
  game: GameId;
  options: object | null;
}

function GameRules({ game, options }: Props): ReactElement {
  const { Rules } = use(loadScreens(game));
  return <Rules options={options} />;
}

export function RulesSheet({
  open,
  onClose,
  ...rules
}: Props & { open: boolean; onClose: () => void }): ReactElement {
  return (
    <Sheet open={open} title={`How to play ${listingOf(rules.game).name}`} onClose={onClose}>
      <Suspense fallback={<Loading />}>
        <GameRules {...rules} />
      </Suspense>
    </Sheet>
  );
}
