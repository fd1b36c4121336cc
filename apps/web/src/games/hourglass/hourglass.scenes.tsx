import { accept, type Seat } from "@going-once/rules";
import { type Event, hourglass, type State, type Table, type TurnMove } from "@going-once/rules/hourglass";
import { type CSSProperties, type ReactElement, useCallback, useRef, useState } from "react";
import { useKeys } from "../../device/keys.ts";
import { SceneFrame, ScenePart, scenePlayers, sceneProps } from "../shared/testing/scene.tsx";
import screens from "./index.ts";
import { Tally } from "./show/Tally.tsx";
import { Tv } from "./show/Tv.tsx";
import { after, dealt, guidedGame, moved, someMove } from "./testing/games.ts";

type Listener = (events: readonly Event[], table: Table) => void;

/** Sits in the seat that is to move, unless given another. N makes the next move for whoever has it. */
function Live({ from, viewer }: { from: State; viewer?: Seat | "spectator" | "tv" }): ReactElement {
  const [state, setState] = useState(from);
  const listener = useRef<Listener>(null);
  const onEvents = useCallback((next: Listener) => {
    listener.current = next;
    return () => {};
  }, []);
  function make(move: TurnMove): void {
    const step = moved(state, move);
    setState(step.state);
    listener.current?.(step.events, hourglass.table(step.state));
  }
  useKeys({ n: () => make(someMove(state)) }, state.phase.name !== "tally");
  const Screen = viewer === "tv" ? Tv : screens.Table;
  return (
    <SceneFrame tv={viewer === "tv"}>
      <Screen
        {...sceneProps(
          hourglass,
          state,
          viewer === "tv" || from.phase.name === "tally" ? "spectator" : (viewer ?? from.phase.turn.seat),
        )}
        onEvents={onEvents}
        send={async (move) => accept(move.type === "back" ? undefined : make(move))}
      />
    </SceneFrame>
  );
}

const crowd = dealt(8, { peak: 12 });
const away = dealt(3);
const guided = guidedGame();
const part = (title: string, screen: ReactElement): ReactElement => (
  <ScenePart title={title}>{screen}</ScenePart>
);
const tally = (state: State): ReactElement =>
  part(
    "Tally",
    <Tally
      table={hourglass.table(state)}
      players={scenePlayers(state.players.length, 0)}
      review={null}
      tv={false}
    />,
  );

export default {
  "hourglass-deal": () => <Live from={dealt(3)} />,
  "hourglass-last-cards": () => <Live from={after(dealt(3), 23)} />,
  "hourglass-two": () => <Live from={after(dealt(2), 15)} />,
  "hourglass-four": () => <Live from={after(dealt(4), 6)} />,
  "hourglass-seven": () => <Live from={after(dealt(7), 17)} />,
  "hourglass-five": () => <Live from={after(dealt(5, { peak: 9 }), 43)} />,
  "hourglass-eight": () => <Live from={after(crowd, 96)} />,
  "hourglass-ties": () => <Live from={after(dealt(4, { peak: 8, tiesScoreNothing: true }), 42)} />,
  "hourglass-memory": () => <Live from={after(dealt(8, { peak: 12, openMemory: true }), 64)} />,
  "hourglass-pick": () => <Live from={after(crowd, 73)} />,
  "hourglass-rivals-pick": () => <Live from={after(crowd, 73)} viewer={1} />,
  "hourglass-away": () => (
    <Live from={{ ...away, players: away.players.map((one) => ({ ...one, missed: 2 })) }} />
  ),
  "hourglass-guided": () => <Live from={guided} />,
  "hourglass-guided-worth": () => <Live from={after(guided, 6)} />,
  "hourglass-guided-pick": () => <Live from={after(guided, 8)} />,
  "hourglass-guided-tally": () => tally(after(guided, 9)),
  "hourglass-briefing": () =>
    part(
      "Briefing",
      <div className="column">
        {screens.briefing(away.options).map(({ title, text, picture }) => (
          <section key={title}>
            <h3>{title}</h3>
            <div
              className="felt"
              style={{ "--em": "0.8rem", fontSize: "var(--em)" } as CSSProperties}
              aria-hidden="true"
            >
              {picture}
            </div>
            <p>{text}</p>
          </section>
        ))}
      </div>,
    ),
  "hourglass-spectator": () => <Live from={after(dealt(4, { peak: 8 }), 28)} viewer="spectator" />,
  "hourglass-tv": () => <Live from={after(dealt(4, { peak: 8 }), 34)} viewer="tv" />,
  "hourglass-tv-eight": () => <Live from={after(crowd, 114)} viewer="tv" />,
  "hourglass-tv-six": () => <Live from={after(dealt(6, { peak: 10, openMemory: true }), 40)} viewer="tv" />,
  "hourglass-tv-last-card": () => <Live from={after(crowd, 70)} viewer="tv" />,
  "hourglass-tally": () => tally(after(dealt(4, { peak: 8 }), 99)),
  "hourglass-options": () =>
    part(
      "Options",
      <screens.Options
        options={crowd.options}
        changes={{}}
        players={8}
        mayChange={() => true}
        change={() => {}}
      />,
    ),
  "hourglass-rules": () => part("Rules", <screens.Rules options={null} />),
};
