import { holds, looseTilesOf, offersTo, whyNotHurry, whyNotVote } from "@going-once/rules/letter-auction";
import { ph, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useState } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { useEvents } from "../../shared/events.ts";
import { nameOf } from "../../shared/names.ts";
import { useNow } from "../../shared/now.ts";
import type { Seated, WordsProps } from "../props.ts";
import { patter } from "../speech/patter.ts";
import { useOfferNews } from "../trades/news.ts";
import { NEWS_MS, promptText } from "./prompt.ts";
import { Vote } from "./Vote.tsx";

type Props = Seated<WordsProps> & { onSeeOffers: (() => void) | null };

/** The latest thing that happened, for a while. */
function useNews(props: Props): string | null {
  const [news, setNews] = useState<{ text: string } | null>(null);
  useOfferNews(props, (text) => setNews({ text }));
  useEvents(props, (events, table) => {
    const event = events.findLast(({ type }) => type === "trade" || type === "ruling");
    // The two who traded are told by `useOfferNews`.
    const isMine = event?.type === "trade" && [event.from, event.to].includes(props.hand.seat);
    if (!event || isMine) return;
    const isUnmade =
      event.type === "ruling" &&
      event.allowed &&
      event.seat === props.hand.seat &&
      !holds(looseTilesOf(props.table, props.hand), event.word);
    setNews(
      isUnmade
        ? { text: t`${ph({ word: event.word })} is allowed. Free its tiles, and add it.` }
        : patter(event, table, props.players),
    );
  });

  useEffect(() => {
    const timer = news && setTimeout(() => setNews(null), NEWS_MS);
    return () => clearTimeout(timer ?? undefined);
  }, [news]);
  return news?.text ?? null;
}

/** One line of a fixed height: a vote, an offer, the latest news, or else what to do. */
export function NewsBar(props: Props): ReactElement {
  const { table, hand, players, pending, onSeeOffers } = props;
  const news = useNews(props);
  const time = useNow(props, props.phase.since + NEWS_MS);
  const id = table.appeals.findIndex(
    (appeal, at) =>
      !whyNotVote(table, appeal, hand.seat) &&
      !pending.some((move) => move.type === "vote" && move.appeal === at),
  );
  const appeal = table.appeals[id];
  const offer = offersTo(hand).at(-1);

  let content = <p>{news ?? promptText(props, time)}</p>;
  if (appeal) {
    content = <Vote key={id} {...props} appeal={appeal} id={id} time={time} />;
  } else if (offer) {
    content = (
      <>
        <p>
          <Trans>{ph({ name: nameOf(players, offer.from) })} offers you a trade.</Trans>
        </p>
        {onSeeOffers && (
          <Button variant="primary" onClick={onSeeOffers}>
            <Trans>See the offer</Trans>
          </Button>
        )}
      </>
    );
  } else if (!whyNotHurry(table, props.phase, hand.seat)) {
    content = (
      <>
        <p>{news ?? t`Most of you are done.`}</p>
        <Button onClick={() => void props.send({ type: "hurry" })}>
          <Trans>Call time</Trans>
        </Button>
      </>
    );
  }
  return (
    <div className="la-news-bar" tabIndex={-1} data-urgent={appeal || offer ? true : undefined}>
      {content}
    </div>
  );
}
