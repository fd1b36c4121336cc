import type { Seat } from "@going-once/rules";
import type { MatchView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { useRoom } from "../state/context.ts";
import { botChoices } from "./bots.ts";
import { Chooser } from "./Chooser.tsx";
import { availablePeople } from "./places.ts";

interface Props {
  match: MatchView;
  seat: Seat;
  label: string;
  onGiven?: () => void;
}

export function SeatChooser({ match, seat, label, onGiven }: Props): ReactElement {
  const { roster, person, act } = useRoom();
  const place = { match: match.number, seat };
  const give: typeof act = (command) => {
    act(command);
    onGiven?.();
  };
  const people = availablePeople(roster, match).map(({ id, name }) => ({
    key: String(id),
    label: name,
    isUsual: true,
    choose: () => give({ type: "seat", ...place, person: id }),
  }));
  const hasBot = person(match.seats[seat]?.people[0] ?? null)?.kind === "bot";
  const bots = hasBot ? [] : botChoices(match.game, (level) => give({ type: "seat-bot", ...place, level }));
  return <Chooser label={label} action={t`Give seat`} choices={[...people, ...bots]} />;
}
