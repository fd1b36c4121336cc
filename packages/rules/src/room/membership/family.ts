// Turning the family switch on takes out of view what it would have refused.

import { announce } from "../chat/chat.ts";
import { freeTeamName } from "../lobby/grouping.ts";
import { ROOM_DEFAULTS } from "../model/defaults.ts";
import { message } from "../model/messages.ts";
import type { Named, Room } from "../model/state.ts";
import { personNamed, personOf } from "../people/people.ts";
import { withTeamName } from "../teams/teams.ts";
import { withName } from "./renaming.ts";

/** With those who have left, and are still named in the chat or in a game. */
function everybodyNamed({ people, chat, match, history }: Room): Named[] {
  const inChat = Object.values(chat).flatMap(({ by, name, notice }) =>
    by === null ? Object.values(notice?.people ?? {}) : [{ id: by, name }],
  );
  const inGames = [...history, ...(match ? [match] : [])].flatMap(({ seatHistory }) => seatHistory.people);
  return [...new Map([...inChat, ...inGames, ...people].map((named) => [named.id, named])).values()];
}

function renamedAsGuest(room: Room, { id }: Named): Room {
  let number = id;
  while (personNamed(room, `${ROOM_DEFAULTS.guestName} ${number}`)) number++;
  const person = { id, name: `${ROOM_DEFAULTS.guestName} ${number}` };
  const renamed = withName(room, person);
  return personOf(room, id) ? announce(renamed, message("family-renamed"), { person }) : renamed;
}

/** With those that are left only in a past game. */
function everyTeam({ teams, match, history }: Room): Named[] {
  const inGames = [...history, ...(match ? [match] : [])].flatMap(
    ({ seatHistory }) => seatHistory.teams ?? [],
  );
  return [...inGames, ...(teams ?? [])].filter((team) => team !== null);
}

function renamedAsAnimal(room: Room, { id }: Named): Room {
  return withTeamName(room, id, freeTeamName(room.teams ?? [], id));
}

export function withoutRudeness(room: Room, isRude: (text: string) => boolean): Room {
  const chat = Object.fromEntries(Object.entries(room.chat).filter(([, { text }]) => !isRude(text)));
  const rudelyNamed = everybodyNamed(room).filter(({ name }) => isRude(name));
  const rudeTeams = everyTeam(room).filter(({ name }) => isRude(name));
  return rudeTeams.reduce(renamedAsAnimal, rudelyNamed.reduce(renamedAsGuest, { ...room, chat }));
}
