import type { Event } from "@going-once/rules/letter-auction";
import { useEffect, useEffectEvent, useRef } from "react";
import { playForTable, type Sound } from "../../../ui/effects/sound.ts";
import { useEvents } from "../../shared/events.ts";
import type { Props } from "../props.ts";
import { patter } from "./patter.ts";

const SOUNDS: Partial<Record<Event["type"], Sound>> = {
  lot: "card",
  bid: "bid",
  sealed: "card",
  call: "call",
  sold: "gavel",
  undone: "outbid",
  trade: "bid",
  appeal: "call",
  ruling: "gavel",
  "time-called": "call",
};

/** In semitones: each bid on a lot rings higher than the last, and the second call higher than the first. */
const RISE = { bid: 1, mostBids: 10, twice: 4 };

/** Plays a sound and makes an announcement for public events. */
export function useCommentary(props: Props): void {
  const { say, players } = props;
  const bids = useRef(0);
  useEvents(props, (events, table) => {
    const sold = events.some(({ type }) => type === "sold");
    const sound = sold ? "gavel" : events.map(({ type }) => SOUNDS[type]).findLast(Boolean);
    const isTwice = events.some((event) => event.type === "call" && event.call === "twice");
    if (events.some(({ type }) => type === "lot" || type === "words")) bids.current = 0;
    if (sound === "bid") playForTable(sound, RISE.bid * Math.min(RISE.mostBids, bids.current++));
    else if (sound) playForTable(sound, isTwice ? RISE.twice : 0);
    for (const event of events) {
      // The sale's announcement covers a bid that closed its lot, and the table already shows the next lot.
      if (sold && event.type === "bid") continue;
      const announcement = patter(event, table, players);
      if (announcement) say(announcement.text, announcement.topic);
    }
  });
}

/** Announces a text whenever it changes. */
export function useAnnouncement(say: Props["say"], text: string | null, topic: string): void {
  const speak = useEffectEvent((latest: string) => say(latest, topic));
  useEffect(() => {
    if (text) speak(text);
  }, [text]);
}
