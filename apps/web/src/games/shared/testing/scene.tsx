// Shows a game's screens in the gallery: a fixed state, and no server.
import { accept, type Game, type GameTypes, type Seat, times } from "@going-once/rules";
import type { ReactElement, ReactNode } from "react";
import { IconButton } from "../../../ui/controls/Button.tsx";
import type { SeatedPlayer, TableProps } from "../../screens.ts";

const NAMES = [
  "Ann",
  "Ben",
  "Cleo",
  "Dev",
  "Esmeralda-Wilhelmina",
  "Finn",
  "ليلى",
  "Hal",
  "Ivy",
  "Jo",
  "Kit",
  "Lu",
];

const LONG_NAMES = ["Montgomery", "Wilhelmina", "Maximilian", "Alessandra"];

/** With `?names=long`, a name is as wide as one can be, or is a long one that should still keep to a line. */
function nameAt(seat: Seat): string {
  if (new URLSearchParams(globalThis.location?.search).get("names") !== "long") return NAMES[seat] ?? "";
  return LONG_NAMES[seat / 3] ?? `${"W".repeat(23)}${"ABCDEFGHJKLM"[seat]}`;
}

export function scenePlayers(count: number, you: Seat | null = null): SeatedPlayer[] {
  return times(count, (seat) => ({
    name: nameAt(seat),
    bot: seat === 3,
    away: false,
    you: seat === you,
  }));
}

/** Game time stands at 0, and only an auctioneer's own view has an auctioneer: spread over it to change them. */
export function sceneProps<T extends GameTypes>(
  game: Game<T>,
  state: T["state"],
  viewer: Seat | "auctioneer" | "spectator",
): TableProps<T> {
  const seat = typeof viewer === "number" ? viewer : null;
  const sells = viewer === "auctioneer";
  return {
    table: game.table(state),
    hand: seat === null ? null : game.hand(state, seat),
    players: scenePlayers(game.summary(state).players.length, seat),
    auctioneer: sells ? { name: "Max", bot: false, away: false, you: true } : null,
    now: () => 0,
    running: false,
    send: async () => accept(undefined),
    pending: [],
    ask: async () => ({
      ok: false,
      code: "offline",
      key: "",
      source: "The gallery has no server.",
      params: {},
    }),
    onEvents: () => () => {},
    say: () => {},
    pause: sells ? () => {} : null,
    storageKey: `scene:${viewer}`,
  };
}

/** The room's frame around a `Table`, or with `tv`, the big screen's around a `Tv`. */
export function SceneFrame({ tv, children }: { tv?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className="frame" data-tv={tv || undefined}>
      <header className="frame-bar wood">
        <h1>Room BCDFGH</h1>
        {!tv && (
          <>
            <IconButton icon="book" label="Rules" />
            <IconButton icon="chat" label="Chat" />
            <IconButton icon="menu" label="Menu" />
          </>
        )}
      </header>
      <main className="frame-stage">{children}</main>
    </div>
  );
}

/** A part of a screen, under the two headings that its own would follow in a room. */
export function ScenePart({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <main className="page column">
      <h1>Room BCDFGH</h1>
      <div className="paper column">
        <h2>{title}</h2>
        {children}
      </div>
    </main>
  );
}
