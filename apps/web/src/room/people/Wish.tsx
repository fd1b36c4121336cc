import { takesPart } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { Switch } from "../../ui/controls/Switch.tsx";
import { giveGavel } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";

type Part = "play" | "sell" | "watch";

/** One's own part in the next game. The host, and whoever has the gavel, may also run the auction. */
export function Wish(): ReactElement | null {
  const { room, you, isHost, playing, person, act } = useRoom();
  const { auctioneer } = room.next.roles;
  const wish = person(you)?.wish ?? "watch";
  // During a game, `role` would pass that game's gavel.
  const maySell = auctioneer !== undefined && !playing && (isHost || auctioneer.holder === you);
  const sells = maySell && wish === "play" && auctioneer.holder === you;

  // With teams, somebody who has no seat can have one at once.
  const isForNext = room.match !== null && !(playing && room.next.teams && !takesPart(playing, you));
  const wantsSeat = person(you)?.wantsSeat ?? false;
  if (room.isClass && isHost) return null;

  const wantSwitch = (
    <Switch
      label={t`I want a seat`}
      hint={t`You are in the draw when the host draws seats by lot.`}
      checked={wantsSeat}
      onChange={(on) => act({ type: "want-seat", on })}
    />
  );
  if (room.switches.byLot && wish === "watch" && !isHost) return wantSwitch;

  function choose(part: Part): void {
    if (part === "sell") act(giveGavel(you));
    else if (part === "play" && sells) act(giveGavel("clock"));
    else act({ type: "wish", person: you, wish: part });
  }

  return (
    <>
      <Segmented<Part>
        label={isForNext ? t`In the next game, I want to` : t`I want to`}
        options={[
          { value: "play", label: t`Play` },
          ...(maySell ? [{ value: "sell", label: t`Run the auction` } as const] : []),
          { value: "watch", label: t`Watch` },
        ]}
        value={sells ? "sell" : wish}
        onChange={choose}
      />
      {wish === "watch" && room.next.isFull && (
        <p className="soft small">{t`Every seat at the table is taken, so you are watching.`}</p>
      )}
      {wish === "watch" && room.next.isFull && !isHost && wantSwitch}
    </>
  );
}
