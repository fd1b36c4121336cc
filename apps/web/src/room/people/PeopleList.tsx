import { isolate } from "@going-once/rules";
import type { PersonId } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Plural } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { i18n } from "#i18n";
import { BOT_NAMES } from "../../games/ladder/levels.ts";
import { withMessages } from "../../games/registry.ts";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { Seating } from "../../ui/icons/SeatEmblem.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { PlayerName } from "../../ui/pieces/PlayerName.tsx";
import { auctioneerOf } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";
import { type Place, placesOf, sittersOf, teamNameOf } from "./places.ts";
import "./people.css";

const PersonTools = lazy(() => withMessages(() => import("./PersonTools.tsx")));

/** A room can hold a thousand spectators. */
const SHOWN_AT_FIRST = 24;

/** Fewer are found at a glance. */
const SEARCHED_FROM = 13;

const unaccented = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** `except` are shown elsewhere on the page. */
export function PeopleList({ except = [] }: { except?: readonly PersonId[] | undefined }): ReactElement {
  const inRoom = useRoom();
  const [showsAll, setShowsAll] = useState(false);
  const [chosenId, choose] = useState<PersonId | null>(null);
  const chosen = inRoom.person(chosenId);
  const [search, setSearch] = useState("");
  const all = placesOf(inRoom).filter(
    ({ person }) => (person.kind !== "screen" || person.online) && !except.includes(person.id),
  );
  const wanted = unaccented(search);
  const isFound = (place: Place): boolean =>
    [place.person.name, teamNameOf(inRoom, place.seat) ?? ""].some((name) =>
      unaccented(name).includes(wanted),
    );
  const places = wanted ? all.filter(isFound) : all;
  const total = places.length;
  const listEverybody = (): void => void inRoom.session.listEverybody();
  const { isShort } = inRoom.roster;
  const close = (): void => choose(null);
  return (
    <Seating people={sittersOf(inRoom.room, inRoom.playing)}>
      {(all.length >= SEARCHED_FROM || search) && (
        <div className="field">
          <input
            type="search"
            aria-label={t`Search people`}
            placeholder={t`Search people`}
            autoComplete="off"
            value={search}
            onFocus={listEverybody}
            onChange={(event) => setSearch(event.target.value)}
          />
          <p className="soft small" role="status">
            {wanted && (
              <Plural
                value={total}
                _0="Nobody here has that name."
                one="# person found"
                other="# people found"
              />
            )}
          </p>
        </div>
      )}
      <ul className="people plain-list" aria-label={t`People`} tabIndex={-1}>
        {places.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((place) => (
          <PersonRow key={place.person.id} {...place} onChoose={() => choose(place.person.id)} />
        ))}
      </ul>
      {(total > SHOWN_AT_FIRST || isShort) && (
        <Button
          onClick={() => {
            listEverybody();
            setShowsAll(!showsAll);
          }}
        >
          {showsAll ? t`Show fewer` : isShort ? t`Show everybody` : t`Show all ${total}`}
        </Button>
      )}
      <Sheet open={chosen !== undefined} title={isolate(chosen?.name ?? "")} onClose={close}>
        <Suspense fallback={<Loading />}>{chosen && <PersonTools person={chosen} onDone={close} />}</Suspense>
      </Sheet>
    </Seating>
  );
}

function PersonRow({ person, seat, onChoose }: Place & { onChoose: () => void }): ReactElement {
  const inRoom = useRoom();
  const { room, roster, you, isHost, playing, act } = inRoom;
  const { id, kind, level, wins, away, online } = person;
  const auctioneer = playing ? auctioneerOf(playing) : room.next.roles.auctioneer?.holder;
  const isLeftOut = !playing && person.wish === "play" && !online;
  const teacher = room.isClass ? roster.host : null;
  const roles = [
    id === roster.host && t`Host`,
    id === auctioneer && t`Auctioneer`,
    level && i18n._(BOT_NAMES[level]),
    teamNameOf(inRoom, seat),
    seat === null && id !== teacher && (isLeftOut ? t`Left out until they are back` : t`Watching`),
    person.wantsSeat && t`Wants a seat`,
    !online && !away && t`Offline`,
  ];
  const name = isolate(person.name);
  return (
    <li className="person well">
      <div>
        <PlayerName seat={seat} name={person.name} you={id === you} away={away} />
        <p className="soft">{roles.filter(Boolean).join(" · ") || t`Playing`}</p>
      </div>
      {wins > 0 && (
        <span className="plaque series-wins">
          <Icon name="crown" /> <Plural value={wins} one="# win" other="# wins" />
        </span>
      )}
      {isHost && kind === "bot" && !playing ? (
        <IconButton
          icon="close"
          label={t`Remove ${name}`}
          onClick={({ currentTarget }) => {
            currentTarget.closest("ul")?.focus({ preventScroll: true });
            act({ type: "remove", person: id });
          }}
        />
      ) : (
        id !== you &&
        (isHost || kind === "human") && (
          <IconButton icon="more" label={t`Options for ${name}`} onClick={onChoose} />
        )
      )}
    </li>
  );
}
