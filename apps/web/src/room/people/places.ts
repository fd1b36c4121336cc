import { creditedIn } from "@going-once/rules";
import {
  type MatchView,
  type PersonId,
  type PersonView,
  type RoomView,
  takesPart,
} from "@going-once/rules/room";
import type { Sitter } from "../../ui/icons/SeatEmblem.tsx";
import { auctioneerOf } from "../state/auctioneer.ts";
import type { InRoom } from "../state/context.ts";

export interface Place {
  readonly person: PersonView;
  readonly seat: Sitter;
}

/** Everyone, with their seat in the current game, or else the next. The auctioneer is first, then the players. */
export function placesOf({ room, roster, playing: match }: InRoom): Place[] {
  const seats = match ? match.seats.map(({ people }) => people) : room.next.seats;
  const auctioneer = match ? auctioneerOf(match) : room.next.roles.auctioneer?.holder;
  const seatFor = (id: PersonId): Sitter => {
    const seat = seats.findIndex((people) => people.includes(id));
    if (seat >= 0) return seat;
    return id === auctioneer ? "auctioneer" : null;
  };
  const order = ({ seat }: Place): number => (seat === "auctioneer" ? -1 : (seat ?? seats.length));
  return roster.people
    .map((person) => ({ person, seat: seatFor(person.id) }))
    .sort((a, b) => order(a) - order(b));
}

/** By seat, whose emblem it has: in that game, or else in the next. Teams take theirs in seat order. */
export function sittersOf({ next }: RoomView, match: MatchView | null): readonly (PersonId | undefined)[] {
  if (match ? match.seats.some(({ team }) => team !== null) : next.teams) return [];
  return match ? match.seats.map((seat) => creditedIn(seat)[0]) : next.players;
}

/** The people who could be given a seat or the desk in this game. */
export function availablePeople({ people }: InRoom["roster"], match: MatchView): PersonView[] {
  return people.filter(({ id, kind, online }) => kind === "human" && online && !takesPart(match, id));
}

/** Of the team in that seat of the current game, or else of the next. */
export function teamNameOf({ room, playing }: InRoom, seat: Sitter): string | undefined {
  if (typeof seat !== "number") return undefined;
  if (!playing) return room.next.teams?.find((team) => team.seat === seat)?.name;
  const held = playing.seats[seat];
  return held?.team === null ? undefined : held?.name;
}
