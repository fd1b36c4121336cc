import { GAME_IDS, type GameId } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useState } from "react";
import { myName } from "../../device/visits.ts";
import { listingOf } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { loadRoom } from "../join/RoomRoute.tsx";
import { useNewRoom } from "./new-room.ts";

interface Props {
  /** Null while the sheet is closed. */
  game: GameId | null;
  onChange: (game: GameId | null) => void;
}

function RoomForm({ game, onChange }: Props & { game: GameId }): ReactElement {
  const [name, setName] = useState(myName.get);
  const { busy, refusal, open } = useNewRoom();
  useEffect(() => void loadRoom(), []);
  return (
    <form
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        open({ game, name });
      }}
    >
      <NameField takesFocus value={name} onChange={setName} problem={refusal && worded(refusal)} />
      <Segmented
        label={t`Game`}
        options={GAME_IDS.map((value) => ({
          value,
          label: listingOf(value).name,
          hint: listingOf(value).players,
        }))}
        value={game}
        onChange={onChange}
      />
      <Button type="submit" variant="primary" large aria-disabled={busy}>
        <Trans>Open the room</Trans>
      </Button>
    </form>
  );
}

/** Asks for a name and a game, and opens a room for friends. */
export function RoomSheet({ game, onChange }: Props): ReactElement {
  const gameName = game ? listingOf(game).name : "";
  return (
    <Sheet open={game !== null} title={t`A room for ${gameName}`} onClose={() => onChange(null)}>
      {game && <RoomForm game={game} onChange={onChange} />}
    </Sheet>
  );
}
