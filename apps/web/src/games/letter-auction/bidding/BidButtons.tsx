import { nth } from "@going-once/rules";
import { RANGES } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import * as z from "zod/mini";
import { useKeys } from "../../../device/keys.ts";
import { preference, usePreference } from "../../../device/preference.ts";
import { Button, IconButton } from "../../../ui/controls/Button.tsx";
import { Stepper } from "../../../ui/controls/Stepper.tsx";
import type { Intent, Paddle } from "./paddle.ts";
import { suggestionText } from "./suggestion.ts";

/** Somebody who has opened the jump bid and the maximum finds them open in their next game. */
const moreBids = preference("more-bids", z.boolean(), false);

interface Props {
  paddle: Paddle;
  sealed: boolean;
  /** The most that the lot is worth to this bidder. */
  worth: number;
  /** Which button to light. */
  advised: "bid" | "pass";
  /** Bid and Pass, and nothing else. */
  plain: boolean;
  /** The buttons only suggest. */
  advising: boolean;
}

export function BidButtons({ paddle, sealed, worth, advised, plain, advising }: Props): ReactElement {
  const [wantsMore, setMore] = usePreference(moreBids);
  const more = wantsMore && !plain;
  // An amount that was chosen stays until it is used, so that it cannot change just before a tap.
  const [chosen, setChosen] = useState<number | null>(null);
  const [bidsMade, setBidsMade] = useState(0);
  const own = chosen ?? worth;

  function raise(intent: Intent, byPointer: boolean): void {
    if ("amount" in intent && paddle.can(intent)) {
      setChosen(null);
      setBidsMade(bidsMade + 1);
    }
    paddle.raise(intent, byPointer);
  }

  const byKey = (intent: Intent) => (): void => raise(intent, false);
  useKeys({
    a: byKey({ rung: 0 }),
    p: byKey({ type: "pass" }),
    ...(more && { s: byKey({ rung: 1 }), b: byKey({ type: "bid", amount: own }) }),
    ...(more && !sealed && { m: byKey({ type: "maximum", amount: own }) }),
  });

  function buttonProps(intent: Intent): ComponentProps<"button"> & { "data-sent": true | undefined } {
    return {
      "aria-disabled": !paddle.can(intent),
      "data-sent": paddle.isSent(intent) || undefined,
      onPointerDown: paddle.press,
      onClick: (event) => raise(intent, event.detail > 0),
    };
  }

  const bidLabel = (amount: number): ReactNode =>
    advising ? suggestionText({ type: "bid", amount }) : <Trans context="button">Bid {amount}</Trans>;

  function rungButton(rung: number, keyHint: string): ReactElement {
    const amount = nth(paddle.amounts, rung);
    return (
      <Button
        large
        variant={rung === 0 && advised === "bid" && !advising ? "primary" : "secondary"}
        keyHint={keyHint}
        data-target={rung === 0 ? "bid" : undefined}
        {...buttonProps({ rung })}
      >
        {bidLabel(amount)}
      </Button>
    );
  }

  function ownButtons(amount: number): ReactElement {
    return (
      <div className="la-amount">
        {/* Not capped at the purse: a field that corrected itself could change the bid just before a tap. */}
        <Stepper
          label={t`Amount`}
          hideLabel
          value={amount}
          round={bidsMade}
          {...RANGES.tokens}
          onChange={setChosen}
        />
        <Button keyHint="B" aria-label={t`Bid ${amount} exactly`} {...buttonProps({ type: "bid", amount })}>
          {bidLabel(amount)}
        </Button>
        {!sealed && (
          <Button
            keyHint="M"
            icon="lock"
            aria-label={t`Max ${amount}, a secret maximum`}
            {...buttonProps({ type: "maximum", amount })}
          >
            {advising ? suggestionText({ type: "maximum", amount }) : <Trans>Max {amount}</Trans>}
          </Button>
        )}
      </div>
    );
  }

  return (
    <fieldset
      className="la-paddle"
      aria-label={advising ? t`Your suggestion` : t`Your bid`}
      data-advising={advising || undefined}
      aria-busy={!paddle.settled}
    >
      {more && ownButtons(own)}
      <div className="la-ladder">
        <Button
          large
          variant={advised === "pass" && !advising ? "primary" : "secondary"}
          keyHint="P"
          data-target="pass"
          {...buttonProps({ type: "pass" })}
        >
          {advising ? suggestionText({ type: "pass" }) : <Trans context="decline to bid">Pass</Trans>}
        </Button>
        {rungButton(0, "A")}
        {more && rungButton(1, "S")}
        {!plain && (
          <IconButton
            variant="secondary"
            icon={more ? "minus" : "more"}
            label={sealed ? t`Choose an amount` : t`Jump bid and secret maximum`}
            aria-expanded={more}
            onClick={() => setMore(!more)}
          />
        )}
      </div>
    </fieldset>
  );
}
