import { isolate } from "@going-once/rules";
import { type PersonId, type PersonView, ROOM_DEFAULTS } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import PersonTools from "../people/PersonTools.tsx";
import { useRoom } from "../state/context.ts";
import "./teams.css";

/** People's names, close together. For the host, each opens what can be done about that person. */
export function Members({ people }: { people: readonly PersonId[] }): ReactElement {
  const { you, isHost, person } = useRoom();
  const [chosenId, choose] = useState<PersonId | null>(null);
  const chosen = person(chosenId);
  const close = (): void => choose(null);
  return (
    <>
      <ul className="members plain-list">
        {people
          .flatMap((id) => person(id) ?? [])
          .map(({ id, name, online }) => {
            const label = (
              <>
                <bdi>{name}</bdi> {!online && <small>{t`Offline`}</small>}
              </>
            );
            return (
              <li key={id} className="pop" data-you={id === you || undefined}>
                {isHost ? <Button onClick={() => choose(id)}>{label}</Button> : <span>{label}</span>}
              </li>
            );
          })}
      </ul>
      {isHost && (
        <Sheet open={chosen !== undefined} title={isolate(chosen?.name ?? "")} onClose={close}>
          {chosen && (
            <div className="column">
              <MoveTo person={chosen} onDone={close} />
              {chosen.id !== you && <PersonTools person={chosen} onDone={close} />}
            </div>
          )}
        </Sheet>
      )}
    </>
  );
}

function MoveTo({ person, onDone }: { person: PersonView; onDone: () => void }): ReactElement | null {
  const { room, nameOf, act } = useRoom();
  const others = room.next.teams?.filter(({ people }) => !people.includes(person.id)) ?? [];
  if (!room.next.areTeamsMade || others.length === 0) return null;
  return (
    <fieldset className="team-choices">
      <legend className="eyebrow">
        <Trans>Move to</Trans>
      </legend>
      {others.map(({ id, seat, name, people }) => {
        const last = people[ROOM_DEFAULTS.peopleASeat - 1];
        const other = isolate(nameOf(last ?? null));
        const size = people.length;
        return (
          <Button
            key={id}
            onClick={() => {
              act({ type: "join-team", person: person.id, team: id });
              onDone();
            }}
          >
            <SeatEmblem seat={seat} />
            <span>
              <bdi>{name}</bdi>{" "}
              <small>
                {last === undefined
                  ? plural(size, { one: "# person", other: "# people" })
                  : t`Swap with ${other}`}
              </small>
            </span>
          </Button>
        );
      })}
    </fieldset>
  );
}
