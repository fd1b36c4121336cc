import type { Switches } from "@going-once/rules/room";
import type { MessageDescriptor } from "@lingui/core";
import { msg } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { i18n } from "#i18n";
import { Switch } from "../../ui/controls/Switch.tsx";
import { useRoom } from "../state/context.ts";

const TEXTS: Record<keyof Switches, readonly [label: MessageDescriptor, hint: MessageDescriptor]> = {
  locked: [msg`Lock the room`, msg`Nobody new can join.`],
  talk: [msg`Chat and reactions`, msg`Switch off to silence everyone.`],
  crowdTalk: [msg`Spectators can chat`, msg`Switch off to leave them only reactions.`],
  family: [msg`Family friendly`, msg`Refuses rude names, chat and words.`],
  pickNames: [
    msg`Pick names for everyone`,
    msg`Each guest gets a name from the sky, such as Vega or Orion, in place of their own.`,
  ],
  byLot: [msg`Seats only by lot`, msg`Guests cannot take a seat for themselves.`],
  hideCode: [msg`Hide the room code`, msg`Keeps it off every screen, for when yours is being broadcast.`],
};

/** One of the host's switches. */
export function RoomSwitch({ name }: { name: keyof Switches }): ReactElement {
  const { room, act } = useRoom();
  const [label, hint] = TEXTS[name];
  return (
    <Switch
      label={i18n._(label)}
      hint={i18n._(hint)}
      checked={room.switches[name]}
      disabled={name === "crowdTalk" && !room.switches.talk}
      onChange={(on) => act({ type: "switch", name, on })}
    />
  );
}
