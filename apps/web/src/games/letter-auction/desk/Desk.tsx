import { callDue } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type MouseEvent, type ReactElement, useRef, useState } from "react";
import { useKeys, useKeysOn } from "../../../device/keys.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Confirm } from "../../../ui/controls/Confirm.tsx";
import { Hint } from "../../../ui/controls/Hint.tsx";
import { useNow } from "../../shared/now.ts";
import { Saleroom, SaleroomStrip } from "../bidders/Saleroom.tsx";
import type { AuctionProps } from "../props.ts";
import { useSettled } from "../reaction-time.ts";
import { Aside } from "../remarks/Aside.tsx";
import { Stage } from "../stage/Stage.tsx";
import { useUndone } from "../stage/undone.ts";
import { waitingText } from "../stage/waiting.ts";
import { useWide } from "../wide.ts";
import { nextStep } from "./next-step.ts";
import { PaceButton } from "./PaceButton.tsx";
import { SpokenBids } from "./SpokenBids.tsx";
import "./Desk.css";

function deskText(props: AuctionProps): string {
  const { table, phase } = props;
  if (phase.name === "between") return waitingText(props);
  if (table.options.bidding === "spoken") return t`Tap whoever calls a bid, then make the calls.`;
  if (phase.held) return t`The clock is held. Make the calls, or let it go on.`;
  return callDue(table, phase) === null
    ? t`Make the calls when the bidding slows.`
    : t`The clock is calling. You may hurry it.`;
}

/** The desk of an auctioneer who does not play. */
export function Desk(props: AuctionProps): ReactElement {
  const { table, phase, players, pending, send, pause } = props;
  const bigButton = useRef<HTMLButtonElement>(null);
  const [ending, setEnding] = useState(false);
  const undone = useUndone(props);
  const wide = useWide();
  const hasKeys = useKeysOn();
  const lot = phase.name === "lot" ? phase : null;
  const step = nextStep(table, phase);
  const time = useNow(props, step.from);
  // The clock can sell a lot just before the auctioneer taps "Sold!". That tap must not turn up the next lot.
  const settled = useSettled(`${phase.name} ${step.move.lot}`) || step.move.lot === 1;
  const busy = pending.some(({ type }) => ["turn-up", "call", "undo", "take-back", "hold"].includes(type));
  const ready = settled && !busy && time >= step.from;
  const clockCalls = table.options.clock !== "none" && table.pace.calls === "clock";
  const canHold = lot !== null && clockCalls && !busy;
  const spoken = table.options.bidding === "spoken";
  const canUndo = (phase.name === "lot" ? phase.beforeSpoken !== undefined : phase.canUndo) && !busy;

  function next(): void {
    if (ready) void send(step.move);
  }
  function hold(): void {
    if (canHold) void send({ type: "hold", lot: lot.id, held: !lot.held });
  }
  function undo(): void {
    if (!canUndo) return;
    void send(
      phase.name === "lot" ? { type: "take-back", lot: phase.id } : { type: "undo", lot: phase.next - 1 },
    );
  }
  const call = (name: string) => (): void => {
    if (step.move.type === "call" && step.move.call === name) next();
  };
  useKeys({
    " ": next,
    o: call("once"),
    t: call("twice"),
    s: call("sold"),
    h: hold,
    u: undo,
    p: () => pause?.(),
  });

  /** Returns the focus to the big button after a click, or Space would press the clicked button again. */
  function backToGavel(event: MouseEvent): void {
    if (event.detail > 0) bigButton.current?.focus();
  }

  return (
    <>
      <div className="la-main">
        <div className="la-half">
          <Stage {...props} undone={undone}>
            <Aside {...props} />
          </Stage>
          {spoken ? (
            <SpokenBids {...props} />
          ) : (
            <Hint id="letters-desk">
              <Trans>The big button, or the space bar, always does the next thing.</Trans>
            </Hint>
          )}
          {!wide && !spoken && <SaleroomStrip table={table} players={players} />}
        </div>
        <div className="la-half">
          <section className="la-desk wood" aria-label={t`The auctioneer's desk`}>
            <div className="la-desk-tools" onClickCapture={backToGavel}>
              <PaceButton {...props} job="lots" />
              {table.options.clock !== "none" && <PaceButton {...props} job="calls" />}
            </div>
            <div className="la-desk-tools" onClickCapture={backToGavel}>
              {table.options.clock !== "none" && (
                <Button keyHint="H" aria-pressed={lot?.held ?? false} aria-disabled={!canHold} onClick={hold}>
                  <Trans context="stop the lot's clock">Hold</Trans>
                </Button>
              )}
              <Button keyHint="U" aria-disabled={!canUndo} onClick={undo}>
                {lot && spoken ? t`Undo bid` : t`Undo sale`}
              </Button>
              {pause && (
                <Button keyHint="P" onClick={pause}>
                  <Trans>Pause</Trans>
                </Button>
              )}
              <Button onClick={() => setEnding(true)}>
                <Trans>End early</Trans>
              </Button>
            </div>
            <p className="la-status">{deskText(props)}</p>
            <Button
              ref={bigButton}
              className="la-next"
              large
              variant="primary"
              icon="gavel"
              keyHint="Space"
              aria-disabled={!ready}
              onClick={next}
            >
              {step.label}
            </Button>
            {hasKeys && (
              <p className="la-desk-keys soft small">
                <Trans comment="The keys are the same in every language">
                  Or a key for each call: O once, T twice, S sold.
                </Trans>
              </p>
            )}
          </section>
        </div>
      </div>
      {wide && <Saleroom table={table} players={players} />}
      <Confirm
        open={ending}
        title={t`End the auction early?`}
        yes={t`End the auction`}
        onYes={() => send({ type: "end-auction" })}
        onClose={() => setEnding(false)}
      >
        <Trans>
          A lot that has a bid is sold first. The other tiles are dealt out for nothing, to whoever has
          fewest, and the words begin.
        </Trans>
      </Confirm>
    </>
  );
}
