import type { LadderLevel } from "@going-once/rules";
import { type Room, roomDeadline } from "@going-once/rules/room";
import { after, HOST, lobby, ordered, scene } from "../testing/scene.tsx";

/** The clocks play the game, and it is then given to the host. */
function wonAgainst(level: LadderLevel): Room {
  let room = ordered(ordered(lobby("hourglass", 1), { type: "add-bot", level }), { type: "start", match: 1 });
  for (let due = roomDeadline(room); due !== null; due = roomDeadline(room))
    room = after(room, { type: "timeout" }, due);
  const { match, ...rest } = ordered(room, { type: "skip-finale", match: 1 });
  return { ...rest, match: match && { ...match, tally: { scores: [12, 7], winners: [0], early: false } } };
}

export default {
  "room-tally-next-opponent": scene(() => wonAgainst("medium"), HOST),
  "room-tally-top-of-ladder": scene(() => wonAgainst("hard"), HOST),
};
