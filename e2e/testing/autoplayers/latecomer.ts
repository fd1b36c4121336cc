import { Autoplayer } from "./autoplayer.ts";

/** Watches each game begin, and then wants to share a seat. */
export class Latecomer extends Autoplayer {
  nextCommand() {
    const { you, room, roster } = this.seen;
    const wish = room.phase === "playing" ? "play" : "watch";
    const isAsWished = roster.people.find(({ id }) => id === you).wish === wish;
    return isAsWished || this.unanswered.length > 0
      ? super.nextCommand()
      : { type: "wish", person: you, wish };
  }
}
