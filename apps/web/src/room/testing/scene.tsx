// Makes a room by the real rules, and shows it in the gallery as one person sees it.

import { Session, type Snapshot } from "@going-once/client";
import type { Invite } from "@going-once/protocol";
import { type GameId, NO_CROWD, nth } from "@going-once/rules";
import {
  applyToRoom,
  type Command,
  handOf,
  lastCommandOf,
  openRoom,
  personView,
  type Room,
  roomView,
  suggestionsFor,
  tableOf,
  type UntimedInput,
} from "@going-once/rules/room";
import type { ReactElement } from "react";
import { api } from "../../api/site.ts";
import { scenePlayers } from "../../games/shared/testing/scene.tsx";
import { Frame } from "../frame/Frame.tsx";
import { inRoom, RoomContext } from "../state/context.ts";
import { TvFrame } from "../tv/TvFrame.tsx";

const CODE = "BCDFGH";
export const HOST = 1;
/** Nobody in the room has this id, as if a big screen were looking. */
export const SCREEN = 0;
export const WIFI = "http://192.168.1.20:2567/";
export const ON_WIFI: Invite = { site: WIFI, reach: "network", tunnel: "off", choices: {}, mayChange: false };

const NO_WORDS = {
  has: () => false,
  isBarred: () => false,
  twoLetterWords: () => [],
  familiarWords: () => [],
  hostList: () => null,
  language: "en",
};

export function after(room: Room, untimed: UntimedInput, at = room.at): Room {
  const outcome = applyToRoom(room, { ...untimed, at });
  if (!outcome.ok) throw new Error(outcome.key);
  return outcome.value.room;
}

export function ordered(room: Room, command: Command, by = HOST): Room {
  const deal = { id: "scene", seed: "scene" };
  return after(room, {
    type: "command",
    by,
    n: lastCommandOf(room, by) + 1,
    command,
    deal,
    chance: "scene",
    dictionary: NO_WORDS,
  });
}

export function lobbyOf(game: GameId, guests: readonly string[], party = false): Room {
  let room = openRoom({ at: 0, game, party, name: nth(scenePlayers(1), 0).name, tokenHash: "" });
  for (const name of guests) {
    room = after(room, {
      type: "join",
      kind: "human",
      name,
      wish: "play",
      tokenHash: "",
      mostSpectators: 99,
    });
  }
  return after(room, { type: "presence", online: room.people.map(({ id }) => id), offline: [] });
}

export function lobby(game: GameId, people: number, party = false): Room {
  const [, ...guests] = scenePlayers(people).map(({ name }) => name);
  return lobbyOf(game, guests, party);
}

export function scene(
  make: () => Room,
  you: number,
  status: Snapshot["status"] = "online",
  invite = ON_WIFI,
  crowd = NO_CROWD,
): () => ReactElement {
  return () => {
    const room = make();
    const session = new Session({ api, code: CODE, token: "" });
    const roster = { host: room.host, people: room.people.map(personView) };
    const seen = { you, roster, room: roomView(room), table: tableOf(room), hand: handOf(room, you) };
    return (
      <RoomContext
        value={inRoom(CODE, "", session, {
          ...session.snapshot,
          status,
          seen,
          crowd,
          suggestions: suggestionsFor(room, you),
          invite,
          site: invite.site,
        })}
      >
        {you === SCREEN ? <TvFrame /> : <Frame onLeave={() => {}} />}
      </RoomContext>
    );
  };
}
