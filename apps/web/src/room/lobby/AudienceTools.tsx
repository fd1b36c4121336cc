import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { Stepper } from "../../ui/controls/Stepper.tsx";
import { useRoom } from "../state/context.ts";
import { RoomSwitch } from "../switches/RoomSwitch.tsx";

/** For a host whose room is open to many more than can play. */
export default function AudienceTools(): ReactElement {
  const { room, roster, you, act } = useRoom();
  const { placesToDraw, players } = room.next;
  const [chosen, choose] = useState<number | null>(null);
  const entrants = roster.people.filter(
    ({ id, kind, online, wantsSeat }) =>
      id !== you && kind === "human" && online && (wantsSeat || players.includes(id)),
  ).length;
  const most = Math.min(placesToDraw, entrants);
  const count = Math.min(most, chosen ?? most);
  return (
    <div className="column">
      <RoomSwitch name="hideCode" />
      <RoomSwitch name="crowdTalk" />
      <RoomSwitch name="byLot" />
      <p className="small">
        <Plural
          value={entrants}
          _0="Nobody else wants a seat yet."
          one="# guest wants a seat."
          other="# guests want a seat. A draw gives each the same chance, and the rest watch."
        />
      </p>
      {most > 0 && (
        <>
          <Stepper label={t`Players to draw`} value={count} min={1} max={most} onChange={choose} />
          <Button icon="shuffle" onClick={() => act({ type: "draw-seats", count })}>
            <Trans>Draw seats by lot</Trans>
          </Button>
        </>
      )}
    </div>
  );
}
