import type { GameTypes } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, Suspense, use } from "react";
import { loadScreens } from "../../games/registry.ts";
import type { OptionsProps } from "../../games/screens.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { useRoom } from "../state/context.ts";
import { Fold } from "./Fold.tsx";

export function HouseRules(): ReactElement {
  const { isClass, next } = useRoom().room;
  const changed = next.changed.length;
  return (
    <>
      <Suspense fallback={<Loading />}>{isClass && <OptionsForClass />}</Suspense>
      <Fold title={t`House rules`} note={changed > 0 && plural(changed, { other: "# changed" })}>
        <GameOptions />
      </Fold>
    </>
  );
}

function useOptionsProps(): OptionsProps<GameTypes> {
  const { room, you, isHost, act } = useRoom();
  const { game, next, wordList } = room;
  return {
    options: next.options,
    changes: next.changes,
    players: next.seats.length,
    listedWords: wordList?.words,
    mayChange: (name) =>
      isHost ||
      Object.values(next.roles).some(({ holder, options }) => holder === you && options.includes(name)),
    change: (changes) => act({ type: "options", game, changes: { ...changes } }),
  };
}

function OptionsForClass(): ReactElement | undefined {
  const props = useOptionsProps();
  const { ClassOptions } = use(loadScreens(useRoom().room.game));
  return ClassOptions && <ClassOptions {...props} />;
}

function GameOptions(): ReactElement {
  const { room, isHost } = useRoom();
  const props = useOptionsProps();
  const { Options } = use(loadScreens(room.game));
  const changed = Object.keys(props.changes);
  return (
    <div className="column">
      <Options {...props} />
      {!room.isClass && <OptionsForClass />}
      {isHost && (
        <Button
          icon="undo"
          aria-disabled={changed.length === 0}
          onClick={() => props.change(Object.fromEntries(changed.map((name) => [name, null])))}
        >
          <Trans>Back to the preset</Trans>
        </Button>
      )}
    </div>
  );
}
