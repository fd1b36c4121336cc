// Players never load the crowd's screens.
import type { GameId } from "@going-once/rules";
import { type ComponentProps, type ReactElement, Suspense, use } from "react";
import { orReload } from "../../api/upgrade.ts";
import { loadCrowd } from "../../games/registry.ts";
import type { GameCrowd } from "../../games/screens.ts";
import type { Backing } from "./Backing.tsx";

type Props = Omit<ComponentProps<typeof Backing>, "game">;
type Loading = Promise<[{ Backing: typeof Backing }, GameCrowd | null]>;

const loading = new Map<GameId, Loading>();

function Loaded(props: Props): ReactElement | null {
  const id = props.match.game;
  const promise = loading.get(id) ?? Promise.all([orReload(import("./Backing.tsx")), loadCrowd(id)]);
  loading.set(id, promise);
  const [loaded, game] = use(promise);
  return game && <loaded.Backing {...props} game={game} />;
}

export function LazyBacking(props: Props): ReactElement {
  return (
    <Suspense>
      <Loaded {...props} />
    </Suspense>
  );
}
