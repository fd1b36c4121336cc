import { nth } from "@going-once/rules";
import { fairPrice } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { type ReactElement, useEffect } from "react";
import { classes } from "../../../ui/classes.ts";
import { play } from "../../../ui/effects/sound.ts";
import { useNow } from "../../shared/now.ts";
import { Saleroom, SaleroomStrip } from "../bidders/Saleroom.tsx";
import { Guide } from "../guide/Guide.tsx";
import { lessonOf, STEPS } from "../guide/lessons.ts";
import type { AuctionProps, Seated } from "../props.ts";
import { Aside } from "../remarks/Aside.tsx";
import { useAnnouncement } from "../speech/commentary.ts";
import { Stage } from "../stage/Stage.tsx";
import { useUndone } from "../stage/undone.ts";
import { useWide } from "../wide.ts";
import { optimisticHand } from "../words/optimistic.ts";
import { BidButtons } from "./BidButtons.tsx";
import { type BidStatus, bidStatus } from "./bid-status.ts";
import { Gavel } from "./Gavel.tsx";
import { Holdings } from "./Holdings.tsx";
import { useLostTie } from "./lost-tie.ts";
import { lotUse } from "./lot-use.ts";
import { usePaddle } from "./paddle.ts";
import "./Bidding.css";

export function Bidding(props: Seated<AuctionProps>): ReactElement {
  const { table, phase, players, pending, say } = props;
  const lesson = lessonOf(table, props.hand, players);
  // The guided game keeps its commission back until the lesson on it.
  const isKeptBack = lesson !== null && lesson.step < STEPS.commission;
  const hand = optimisticHand(isKeptBack ? { ...props.hand, commissions: [] } : props.hand, pending);
  const lot = phase.name === "lot" ? phase : null;
  const time = useNow(props, lot?.openingEnds ? lot.openingEnds + table.rules.grace : null);
  const worth = lot ? fairPrice(table, hand, lot.tiles) : 0;
  const paddle = usePaddle(props, time, worth);
  const undone = useUndone(props);
  const wide = useWide();

  const lostTie = useLostTie(props);
  const now = bidStatus(props, time, worth);
  const mine: BidStatus = lostTie ? { text: `${lostTie} ${now.text}`, tone: "bad" } : now;
  const status: BidStatus = paddle.error ? { text: paddle.error, tone: "bad" } : mine;
  const beaten = mine.tone === "bad";
  useAnnouncement(say, status.tone && !lesson ? status.text : null, "call");
  useEffect(() => {
    if (beaten) play("outbid");
  }, [beaten]);

  const use = lot && lotUse(lot.tiles, table, hand);
  const lotNumber = table.sales.length + 1;
  const detail = use?.needed && use.text;
  useAnnouncement(say, detail ? t`Lot ${lotNumber} has a letter you need. ${detail}` : null, "wanted");

  const isSteep = lesson ? lesson.target === "pass" : nth(paddle.amounts, 0) > worth;
  const room = { table, players, except: hand.seat };
  return (
    <>
      <div className="la-main" data-lesson={lesson?.target}>
        <div className="la-half">
          {!wide && !lesson && <SaleroomStrip {...room} />}
          <Stage {...props} undone={undone} use={use}>
            <Aside {...props} />
          </Stage>
        </div>
        <div className="la-half">
          <Holdings {...props} hand={hand} />
          {table.desk === hand.seat && <Gavel {...props} />}
          {lesson ? (
            <Guide lesson={lesson} say={say} />
          ) : (
            <p
              key={status.text}
              className={classes("la-status", status.tone, status.tone === "bad" && "shake")}
            >
              {status.text}
            </p>
          )}
          <BidButtons
            paddle={paddle}
            sealed={table.options.bidding === "sealed"}
            worth={worth}
            advised={lot && isSteep ? "pass" : "bid"}
            plain={lesson !== null}
            advising={props.advising ?? false}
          />
        </div>
      </div>
      {wide && !lesson && <Saleroom {...room} />}
    </>
  );
}
