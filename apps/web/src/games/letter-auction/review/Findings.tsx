import { nth } from "@going-once/rules";
import type { LetterAuction } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useMemo } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import type { FindingsProps } from "../../screens.ts";
import { Finding } from "../../shared/review/Finding.tsx";
import { extremes, profitOf } from "../purchases.ts";
import { TileRow } from "../TileRow.tsx";
import { BestWords } from "./BestWords.tsx";
import { purchasesOf, type Valued } from "./findings.ts";
import { PriceChart } from "./PriceChart.tsx";

function pointsText(amount: number): string {
  const points = Number(amount.toFixed(1));
  return plural(points, { one: "# point", other: "# points" });
}

export function Findings({
  replay: { states },
  players,
  analysis,
  goTo,
}: FindingsProps<LetterAuction>): ReactElement {
  const purchases = useMemo(() => purchasesOf(states), [states]);
  const found = extremes(purchases);

  const buy = (title: string, purchase: Valued): ReactElement => {
    const { lot, tiles, seat, price, step } = purchase;
    const profit = profitOf(purchase);
    const buyer = <PlayerName seat={seat} {...nth(players, seat)} />;
    const cost = pointsText(purchase.cost);
    const earned = pointsText(purchase.earned);
    const difference = pointsText(Math.abs(profit));
    return (
      <article className="lr-buy well" aria-label={title}>
        <h3 className="eyebrow">{title}</h3>
        <TileRow letters={tiles} />
        <p className="small">
          {profit < 0 ? (
            <Trans>
              {buyer} paid <Plural value={price} one="# token" other="# tokens" /> ({cost}) and earned{" "}
              {earned}: <b className="bad">{difference} down</b>.
            </Trans>
          ) : (
            <Trans>
              {buyer} paid <Plural value={price} one="# token" other="# tokens" /> ({cost}) and earned{" "}
              {earned}: <b className="good">{difference} up</b>.
            </Trans>
          )}
        </p>
        <Button icon="eye" onClick={() => goTo(step)}>
          <Trans>Show lot {lot}</Trans>
        </Button>
      </article>
    );
  };

  return (
    <>
      <BestWords end={nth(states, states.length - 1)} players={players} analysis={analysis} />
      <Finding title={t`Prices by lot`}>
        {purchases.length > 0 ? (
          <PriceChart purchases={purchases} players={players} goTo={goTo} />
        ) : (
          <p>
            <Trans>No lot was sold.</Trans>
          </p>
        )}
      </Finding>
      {purchases.length > 0 && (
        <Finding title={t`Bargains and blunders`}>
          {found ? (
            <div className="lr-buys">
              {buy(t`Best bargain`, found.best)}
              {buy(t`Worst buy`, found.worst)}
            </div>
          ) : (
            <p>
              <Trans>No lot did better than another.</Trans>
            </p>
          )}
          <p className="soft small">
            <Trans>
              Lots are ranked by what their tiles earned, less the points that the price would have scored if
              kept. A tile earns its word’s points per letter, or nothing if unused, and a player’s copies of
              a letter share equally. A lot is left out if its buyer traded one of its letters away.
            </Trans>
          </p>
        </Finding>
      )}
    </>
  );
}
