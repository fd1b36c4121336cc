import { accept, nth, type Result, type Seat } from "@going-once/rules";
import { looseTilesOf, type Move, rackHand, wordsScore } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, type ReactNode, useState } from "react";
import { listOf } from "../../../i18n/format.ts";
import { CountUp } from "../../../ui/effects/CountUp.tsx";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { PlayerName } from "../../../ui/pieces/PlayerName.tsx";
import type { CrowdWordsProps } from "../props.ts";
import { useAnnouncement } from "../speech/commentary.ts";
import { Builder } from "../words/Builder.tsx";
import { useWordInput } from "../words/input/word-input.ts";
import { MadeWords } from "../words/MadeWords.tsx";
import { optimisticHand } from "../words/optimistic.ts";
import { WordsClock } from "../words/WordsClock.tsx";

interface Props extends CrowdWordsProps {
  seat: Seat;
  /** As the server has them, with any that a trade has broken. */
  words: readonly string[];
  /** Further tools. */
  children: ReactNode;
}

/** Sends the builder's moves as a spectator's, and keeps those that have no answer yet. */
function useCrowdMoves({ crowd }: Props): Pick<Props, "send" | "pending"> {
  const [pending, setPending] = useState<readonly Move[]>([]);
  async function send(move: Move): Promise<Result<void>> {
    if (move.type !== "word" && move.type !== "break") return accept(undefined);
    setPending((moves) => [...moves, move]);
    const result = await crowd.send(move);
    setPending((moves) => moves.filter((other) => other !== move));
    return result;
  }
  return { send, pending };
}

function newsOf({ table, seat }: Props, broken: readonly string[]): string {
  const words = listOf(broken);
  if (broken.length > 0) return t`Your rival made a trade, which breaks ${words}.`;
  return table.trades.some(({ from, to }) => from === seat || to === seat)
    ? t`Your rival made a trade, so your tiles have changed too.`
    : t`Only words score. If your rival trades, your tiles change too.`;
}

/** The players' builder, over a copy of one player's tiles. */
export function RackBuilding(given: Props): ReactElement {
  const { children, seat, words, ...shared } = given;
  const { table, players, say } = shared;
  const { send, pending } = useCrowdMoves(given);
  const standing = rackHand(table, seat, words);
  const hand = optimisticHand(standing, pending);
  const props = { ...shared, hand, send, pending, storageKey: `${shared.storageKey}:${seat}` };
  const input = useWordInput(props);
  const broken = words.filter((word) => !standing.words.includes(word));
  const news = newsOf(given, broken);
  useAnnouncement(say, news, "crowd");

  return (
    <div className="la-main la-word-building">
      <div className="la-scoreline la-duel">
        <h2 className="la-duellist">
          <SeatEmblem seat={null} />
          <span className="visually-hidden">
            <Trans>Your score:</Trans>{" "}
          </span>
          <CountUp value={wordsScore(hand.words)} durationMs={300} />
        </h2>
        <p className="la-rival">
          <span className="call">
            <Trans comment="Between the spectator's score and the name of the player">against</Trans>
          </span>{" "}
          <PlayerName seat={seat} name={nth(players, seat).name} />
        </p>
        <WordsClock {...props} />
      </div>
      <div className="la-news-bar" data-urgent={broken.length > 0 || undefined}>
        <p>{news}</p>
      </div>
      <MadeWords {...props} loose={looseTilesOf(table, hand)} />
      <Builder {...props} input={input}>
        {children}
      </Builder>
    </div>
  );
}
