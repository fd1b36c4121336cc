import { isolate } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { useRoom } from "../state/context.ts";
import Claims from "./Claims.tsx";
import { PeopleList } from "./PeopleList.tsx";
import { SeatChooser } from "./SeatChooser.tsx";
import { Wish } from "./Wish.tsx";

const emptySeatLabel = (name: string): string => t`Give ${name}’s empty seat to`;

/** What the People sheet holds. */
export default function People(): ReactElement {
  const { playing, isHost } = useRoom();
  const match = isHost ? playing : null;
  return (
    <div className="column">
      <Claims />
      {match &&
        [...match.seats.entries()].map(
          ([seat, { people, name }]) =>
            people.length === 0 && (
              <SeatChooser key={seat} match={match} seat={seat} label={emptySeatLabel(isolate(name))} />
            ),
        )}
      <PeopleList />
      <Wish />
    </div>
  );
}
