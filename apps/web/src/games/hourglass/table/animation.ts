// The motion and sound of each beat.
import type { Seat } from "@going-once/rules";
import { fly, prefersReducedMotion } from "../../../ui/effects/motion.ts";
import { playForTable } from "../../../ui/effects/sound.ts";
import type { Beat } from "../pace/beats.ts";

type Root = HTMLElement | null;

const find = (root: Root, selector: string): HTMLElement | null => root?.querySelector(selector) ?? null;
const seatIn = (root: Root, seat: Seat): HTMLElement | null => find(root, `[data-seat="${seat}"]`);
const revealIn = (root: Root, seat: Seat): HTMLElement | null =>
  find(root, `[data-picker="${seat}"] .hg-row`);

/** Brings an element to where it stands from the middle of another. */
function arrive(element: HTMLElement | null, from: HTMLElement | null): void {
  if (!element || !from || prefersReducedMotion()) return;
  const start = from.getBoundingClientRect();
  const end = element.getBoundingClientRect();
  const x = start.left + start.width / 2 - (end.left + end.width / 2);
  const y = start.top + start.height / 2 - (end.top + end.height / 2);
  element.animate([{ transform: `translate(${x}px, ${y}px) scale(0.3)` }, { transform: "none" }], {
    duration: 320,
    easing: "ease-out",
  });
}

/** Before the screen changes: a stack that has been shown slides to its picker. */
export function leaveBeat(root: Root, beat: Beat | null): void {
  if (beat?.event.type === "picked") void fly(revealIn(root, beat.event.seat), seatIn(root, beat.event.seat));
}

/** After the screen has changed. My own card has landed already. */
export function enterBeat(root: Root, { event }: Beat, mySeat: Seat | null): void {
  if (event.type === "played" && event.seat !== mySeat) {
    arrive(find(root, `[data-stack="${event.stack}"] .hg-top`), seatIn(root, event.seat));
  }
  if (event.type === "picked")
    arrive(revealIn(root, event.seat), find(root, `[data-stack="${event.stack}"]`));
  playForTable(event.type === "bids" ? "bid" : "card");
}
