import { CLOCK_NAMES } from "@going-once/rules";
import {
  BIDDING_STYLES,
  type Options as Chosen,
  type LetterAuction,
  lotCount,
  RANGES,
  TOKENS_PER_POINT,
} from "@going-once/rules/letter-auction";
import type { MessageDescriptor } from "@lingui/core";
import { msg, ph, plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { i18n } from "#i18n";
import { Button } from "../../../ui/controls/Button.tsx";
import { Segmented } from "../../../ui/controls/Segmented.tsx";
import { Stepper } from "../../../ui/controls/Stepper.tsx";
import { Switch } from "../../../ui/controls/Switch.tsx";
import type { OptionsProps } from "../../screens.ts";
import "./lobby.css";

type Name = Exclude<keyof Chosen, "guided" | "language" | "lessonWords" | "minutes">;

const LABELS: Record<Name, MessageDescriptor> = {
  clock: msg`Clocks`,
  tiles: msg`Tiles in play`,
  lotSize: msg`Tiles in a lot`,
  tokensPerPoint: msg`Tokens per point`,
  tokens: msg`Tokens each`,
  bidding: msg`Bids`,
  commissions: msg`Commissions`,
};

const BIDDING = {
  open: msg`Everyone sees each bid, and can top it until the lot is sold.`,
  sealed: msg`One secret bid each, with more time to make it. Kind to slow links and screen readers.`,
  spoken: msg`Players call out, and an auctioneer who does not play enters the bids. For everybody in one room.`,
};

const CLOCK_LABELS = {
  brisk: msg({ message: "Brisk", context: "speed of the clock" }),
  normal: msg({ message: "Normal", context: "speed of the clock" }),
  relaxed: msg({ message: "Relaxed", context: "speed of the clock" }),
  none: msg({ message: "None", context: "speed of the clock" }),
};

const BIDDING_LABELS = {
  open: msg({ message: "Open", context: "kind of bids" }),
  sealed: msg({ message: "Sealed", context: "kind of bids" }),
  spoken: msg({ message: "Spoken", context: "kind of bids" }),
};

export function Options({
  options,
  changes,
  players,
  mayChange,
  change,
}: OptionsProps<LetterAuction>): ReactElement {
  function option(name: Name, control: ReactNode, why: string): ReactElement {
    return (
      <div className="la-option">
        {control}
        <p className="small soft">{why}</p>
        {mayChange(name) && (
          <Button
            variant="quiet"
            aria-label={t`Reset ${ph({ option: i18n._(LABELS[name]) })}`}
            aria-disabled={changes[name] === undefined}
            onClick={() => changes[name] !== undefined && change({ [name]: null })}
          >
            <Trans>Reset</Trans>
          </Button>
        )}
      </div>
    );
  }

  function number(name: Name & keyof typeof RANGES, step: number, why: string): ReactElement {
    const control = (
      <Stepper
        label={i18n._(LABELS[name])}
        value={options[name]}
        {...RANGES[name]}
        step={step}
        disabled={!mayChange(name)}
        onChange={(value) => change({ [name]: value })}
      />
    );
    return option(name, control, why);
  }

  function choice<Each extends Exclude<Name, "commissions">>(
    name: Each,
    values: readonly Chosen[Each][],
    labelOf: (value: Chosen[Each]) => string,
    why: string,
  ): ReactElement {
    const control = (
      <Segmented
        label={i18n._(LABELS[name])}
        options={values.map((value) => ({ value, label: labelOf(value) }))}
        value={options[name]}
        disabled={!mayChange(name)}
        onChange={(value) => change({ [name]: value })}
      />
    );
    return option(name, control, why);
  }

  const lots = lotCount(options);
  const each = Math.round(options.tiles / Math.max(2, players));
  return (
    <div className="column">
      {option(
        "commissions",
        <Switch
          label={i18n._(LABELS.commissions)}
          checked={options.commissions}
          disabled={!mayChange("commissions")}
          onChange={(commissions) => change({ commissions })}
        />,
        t`Everyone has secret words that pay extra, so a lot is worth more to some than to others.`,
      )}
      {choice(
        "clock",
        CLOCK_NAMES,
        (clock) => i18n._(CLOCK_LABELS[clock]),
        t`How long lots and words may take. With none, the table waits for everyone.`,
      )}
      {number("tiles", 5, t`Fewer for a short game, more for a big table. About ${each} for each bidder.`)}
      {number(
        "lotSize",
        1,
        t`Bigger lots mean fewer, weightier decisions: ${plural(lots, { one: "# lot", other: "# lots" })} in all.`,
      )}
      {choice(
        "tokensPerPoint",
        TOKENS_PER_POINT,
        String,
        t`Small change gives a real spread of prices, and fewer ties.`,
      )}
      {number("tokens", 5, t`The usual purse buys a fair share of the tiles at what they earn.`)}
      {choice(
        "bidding",
        BIDDING_STYLES,
        (style) => i18n._(BIDDING_LABELS[style]),
        i18n._(BIDDING[options.bidding]),
      )}
    </div>
  );
}
