import { nth } from "@going-once/rules";
import { type Progress, suggestedPayment } from "@going-once/rules/letter-auction";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { listOf } from "../../../i18n/format.ts";
import { Button } from "../../../ui/controls/Button.tsx";
import { Confirm } from "../../../ui/controls/Confirm.tsx";
import { nameOf } from "../../shared/names.ts";
import type { Seated, WordsProps } from "../props.ts";
import type { Proposal } from "../trades/OfferSheet.tsx";
import { spelled } from "../wording.ts";
import { Commission } from "./Commission.tsx";
import { offerFor, sourceOf, unmadeOf, wordsInTheWay } from "./shopping.ts";

type Props = Seated<WordsProps> & { onPropose: (proposal: Proposal) => void; onSeeOffers: () => void };

function MakeButton({ word, table, hand, send }: Props & { word: string }): ReactElement {
  const [asking, setAsking] = useState(false);
  const inTheWay = wordsInTheWay(word, table, hand);
  const words = listOf(inTheWay);
  function make(): void {
    for (const other of inTheWay) void send({ type: "break", word: other });
    void send({ type: "word", word });
  }
  return (
    <>
      <Button
        variant="primary"
        aria-label={t`Make ${word}`}
        data-target="commission"
        onClick={() => (inTheWay.length > 0 ? setAsking(true) : make())}
      >
        <Trans context="button on a word">Make</Trans>
      </Button>
      <Confirm
        open={asking}
        title={t`Make ${word}?`}
        yes={t`Make it`}
        onYes={make}
        onClose={() => setAsking(false)}
      >
        <Trans>This breaks {words}.</Trans>
      </Confirm>
    </>
  );
}

function NextStep({ progress: { word, missing }, ...props }: Props & { progress: Progress }): ReactElement {
  const { table, hand, players, onPropose, onSeeOffers } = props;
  if (missing === "") return <MakeButton {...props} word={word} />;
  const asked = offerFor(missing, table, hand);
  if (asked) {
    const name = nameOf(players, asked.to);
    return (
      <Button onClick={onSeeOffers}>
        <span>{t`Asked ${name}…`}</span>
      </Button>
    );
  }
  const source = sourceOf(missing, table, hand);
  const count = missing.length;
  if (!source && count === 1) return <p className="soft">{t`Nobody has one`}</p>;
  if (!source)
    return <p className="soft">{plural(count, { one: "# letter short", other: "# letters short" })}</p>;
  const [letters, name] = [spelled(source.tiles), nameOf(players, source.seat)];
  const get = { tiles: source.tiles, tokens: 0 };
  const proposal = { to: source.seat, get, give: suggestedPayment(source.tiles, table, hand) };
  if (source.hasDeclined)
    return (
      <Button onClick={() => onPropose(proposal)}>
        <span>{t`Offer ${name} more`}</span>
      </Button>
    );
  return (
    <Button
      variant={missing.length === 1 || table.options.guided ? "primary" : "secondary"}
      data-target="commission"
      onClick={() => onPropose({ ...proposal, brief: true })}
    >
      <span>
        {t({
          message: `${letters} from ${name}`,
          comment: "A button: offer to buy these letters from this player",
        })}
      </span>
    </Button>
  );
}

/** The commissions that are still to make, each with the one thing that would bring it nearer. */
export function Unmade(props: Props): ReactElement | null {
  const { table, hand } = props;
  const unmade = unmadeOf(nth(table.bidders, hand.seat).tiles, hand.commissions, hand.words);
  if (unmade.length === 0) return null;
  return (
    <>
      <h3 className="eyebrow">
        <Trans>Commissions to make</Trans>
      </h3>
      <ul className="la-unmade plain-list" aria-label={t`Commissions to make`}>
        {unmade.map((progress) => (
          <Commission key={progress.word} progress={progress}>
            <NextStep {...props} progress={progress} />
          </Commission>
        ))}
      </ul>
    </>
  );
}
