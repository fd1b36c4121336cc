// The pictures of link previews. They hold no sentence, so one serves every language.
import { GAME_IDS, type GameId } from "@going-once/rules";
import type { ReactElement } from "react";
import { GamePieces } from "../games/GamePieces.tsx";
import { SeatEmblem } from "../ui/icons/SeatEmblem.tsx";
import { Logo } from "../ui/pieces/Logo.tsx";
import { Owl } from "../ui/pieces/Owl.tsx";
import "./previews.scenes.css";

const LINES = [
  ["#7dbfff", "4,52 26,40 48,44 70,26 92,30 116,22"],
  ["#ff8a70", "4,56 26,50 48,32 70,36 92,16 116,6"],
];

const KINDS = {
  room: (
    <>
      <SeatEmblem seat={0} paddle />
      <SeatEmblem seat={1} paddle />
      <Owl />
      <SeatEmblem seat={2} paddle />
      <SeatEmblem seat={3} paddle />
    </>
  ),
  review: (
    <svg
      className="preview-chart"
      viewBox="0 0 120 62"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d="M0 6h120M0 24h120M0 42h120M0 60h120" stroke="#fff4" strokeWidth=".5" />
      {LINES.map(([colour, points]) => (
        <polyline key={colour} points={points} stroke={colour} strokeWidth="3" />
      ))}
      <circle cx="116" cy="6" r="4" fill="#edbf5a" />
    </svg>
  ),
  challenge: (
    <>
      <SeatEmblem seat={0} paddle />
      <span className="stamp">vs</span>
      <SeatEmblem seat={1} paddle />
    </>
  ),
};

function picture(kind: keyof typeof KINDS, game: GameId): () => ReactElement {
  return () => (
    <main className="preview-picture felt" data-kind={kind}>
      <h1>
        <Logo size="lg" />
      </h1>
      <div className="preview-kind" aria-hidden="true">
        {KINDS[kind]}
      </div>
      <GamePieces game={game} />
    </main>
  );
}

export default Object.fromEntries(
  (["room", "review", "challenge"] as const).flatMap((kind) =>
    GAME_IDS.map((game) => [`link-preview-${kind}-${game}`, picture(kind, game)]),
  ),
);
