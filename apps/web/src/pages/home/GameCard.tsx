import type { NewRoom } from "@going-once/protocol";
import type { GameId } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { myName } from "../../device/visits.ts";
import { GamePieces } from "../../games/GamePieces.tsx";
import { RulesSheet } from "../../games/RulesSheet.tsx";
import { listingOf } from "../../games/registry.ts";
import { openSolo } from "../../games/solo.ts";
import { worded } from "../../i18n/worded.ts";
import { loadMatch } from "../../room/match/LazyMatch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { loadRoom } from "../join/RoomRoute.tsx";
import { useNewRoom } from "./new-room.ts";
import { SoloChoices } from "./SoloChoices.tsx";

export function GameCard({ game }: { game: GameId }): ReactElement {
  const { name: gameName, pitch, players } = listingOf(game);
  const [sheet, setSheet] = useState<"name" | "rules" | null>(null);
  const [name, setName] = useState("");
  const { busy, refusal, attempt, clear, enter, open } = useNewRoom();

  function show(next: typeof sheet): void {
    clear();
    setSheet(next);
  }

  function playSolo(solo: NewRoom["solo"]): void {
    void attempt(async () => {
      // The game starts as the room opens, so its screens must be here first.
      await Promise.all([loadRoom(), loadMatch(game)]);
      return openSolo(game, solo);
    }, enter);
  }

  return (
    <section className="game-card felt rimmed" aria-labelledby={`home-${game}`}>
      <GamePieces game={game} />
      <div>
        <h2 id={`home-${game}`}>{gameName}</h2>
        <p className="eyebrow">{players}</p>
      </div>
      <p>{pitch}</p>
      <div className="game-card-main">
        <Button
          variant="primary"
          large
          onClick={() => {
            setName(myName.get());
            show("name");
            void loadRoom();
          }}
        >
          <Trans>Make a room</Trans>
        </Button>
        <Button icon="book" onClick={() => show("rules")}>
          <Trans>Rules</Trans>
        </Button>
      </div>
      <SoloChoices game={game} busy={busy} onChoose={playSolo} />
      {refusal && sheet === null && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
      <RulesSheet game={game} options={null} open={sheet === "rules"} onClose={() => show(null)} />
      <Sheet open={sheet === "name"} title={t`A room for ${gameName}`} onClose={() => show(null)}>
        <form
          className="column"
          onSubmit={(event) => {
            event.preventDefault();
            open({ game, name });
          }}
        >
          <NameField takesFocus value={name} onChange={setName} problem={refusal && worded(refusal)} />
          <Button type="submit" variant="primary" large aria-disabled={busy}>
            <Trans>Open the room</Trans>
          </Button>
        </form>
      </Sheet>
    </section>
  );
}
