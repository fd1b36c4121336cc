import type { Seat } from "@going-once/rules";
import { useEffect, useEffectEvent, useRef } from "react";
import { useEvents } from "../../shared/events.ts";
import { type Remark, useRemarks } from "../../shared/show/remarks.ts";
import type { Props } from "../props.ts";
import { LINES } from "./lines.ts";
import { occasionsOf, smallTalk } from "./occasions.ts";

const SILENCE_MS = 11_000;

/** What the auctioneer has to say about the game just now. */
export function useRemark(props: Props): Remark | null {
  const { table, players, running } = props;
  // A bidder's screen reader is kept free for the bidding, which it must keep up with.
  const isBidding = props.hand !== null && table.options.clock !== "none";
  const [remark, notice] = useRemarks(
    LINES,
    props.storageKey,
    (text) => isBidding || props.say(text, "remark"),
  );
  const last = useRef({ table, bidders: [] as readonly Seat[] });

  useEvents(props, (events, after) => {
    const { table: before } = last.current;
    const bids = events.flatMap((event) => (event.type === "bid" ? [event.seat] : []));
    const bidders = events.some(({ type }) => type === "lot") ? [] : [...last.current.bidders, ...bids];
    last.current = { table: after, bidders };
    const isUrgent = events.some(({ type }) => type === "sold" || type === "words");
    notice(occasionsOf(events, { before, table: after, bidders, players }), isUrgent);
  });
  // A reconnect brings a new table with no events.
  useEffect(() => {
    last.current.table = table;
  }, [table]);

  // The first lot, and the words, may begin before this is on the screen.
  const greet = useEffectEvent(() => {
    const { phase, sales } = table;
    if (phase.name === "lot" && sales.length === 0) notice([{ kind: "opening" }]);
    if (phase.name === "words" && props.now() - phase.since < SILENCE_MS) notice([{ kind: "words" }]);
  });
  useEffect(() => greet(), []);

  const isSilent = table.phase.name === "words" && running && remark === null;
  const fillSilence = useEffectEvent(() => notice(smallTalk(table, players)));
  useEffect(() => {
    if (!isSilent) return;
    const timer = setTimeout(() => fillSilence(), SILENCE_MS);
    return () => clearTimeout(timer);
  }, [isSilent]);
  return remark;
}
