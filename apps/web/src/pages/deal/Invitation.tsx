import { languageOf } from "@going-once/languages";
import { creditedPlayer, type FixedDeal, GAMES, type GameRecord, isolate, nth } from "@going-once/rules";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { i18n } from "#i18n";
import { rememberChallenge, roomOfChallenge } from "../../device/challenges.ts";
import { type Day, firstTryAt, storedTries, useToday } from "../../device/daily.ts";
import { myName } from "../../device/visits.ts";
import { GamePieces } from "../../games/GamePieces.tsx";
import { openKnownDeal, roomToResume } from "../../games/known-deals.ts";
import { listingOf } from "../../games/registry.ts";
import { calendarDate, signed } from "../../i18n/format.ts";
import { worded } from "../../i18n/worded.ts";
import { loadMatch } from "../../room/match/LazyMatch.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { CardPage } from "../../ui/layout/CardPage.tsx";
import { useNewRoom } from "../home/new-room.ts";
import { loadRoom } from "../join/RoomRoute.tsx";
import "../../games/shared/deals/deals.css";

function dailyNote(day: Day, today: string): string {
  const date = calendarDate(day.date);
  if (day.date > today)
    return t`This is the daily auction of ${date}. Come back when that day begins for you.`;
  const first = firstTryAt(day, storedTries());
  if (!first) return t`This is the daily auction of ${date}, and counts as your first try at it.`;
  return roomToResume(first)
    ? t`This is the daily auction of ${date}. Finish the try that you have begun first.`
    : t`This is the daily auction of ${date}. You have had your first try, so this is practice.`;
}

interface Props {
  record: GameRecord;
  deal: FixedDeal;
  wasEndedEarly: boolean;
}

export function Invitation({ record, deal, wasEndedEarly }: Props): ReactElement {
  const {
    game,
    seat,
    bots,
    options,
    knownDeal,
    ruleSet: { language },
  } = deal;
  const [typed, setTyped] = useState(myName.get);
  const { busy, refusal, attempt, enter } = useNewRoom();
  const today = useToday();
  const rival = creditedPlayer(record, seat).name;
  const name = isolate(rival);
  const day = knownDeal.date && language ? { date: knownDeal.date, language } : null;
  const begun = roomOfChallenge(record.id, seat);
  const count = bots.length;
  const minutes = GAMES[game].minutes(options, count + 1);
  const facts = [
    listingOf(game).name,
    language && language !== i18n.locale && languageOf(language).name,
    // The estimate allows for people's pace, and the daily game has its own promise.
    !day && plural(minutes, { one: "about # minute", other: "about # minutes" }),
  ];

  async function open(): ReturnType<typeof openKnownDeal> {
    // The game starts as the room opens, so its screens must be here first.
    await Promise.all([loadRoom(), loadMatch(game)]);
    const isResumed = day !== null && roomToResume(firstTryAt(day, storedTries())) !== null;
    const opened = await openKnownDeal(
      { game, deal: record.id, seat, language: language ?? i18n.locale },
      day,
      typed,
    );
    if (opened.ok && !isResumed) {
      myName.set(typed.trim());
      rememberChallenge({ review: record.id, seat, room: opened.value.code });
    }
    return opened;
  }

  return (
    <CardPage title={rival === t`Guest` ? t`Can you beat this score?` : t`Can you beat ${name}?`}>
      <div className="deal-result deal-score felt rimmed">
        <GamePieces game={game} />
        <p className="eyebrow">
          <Trans>The score to beat</Trans>
        </p>
        <p className="call pop">{signed(nth(record.scores, seat))}</p>
        <p className="small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      <p>
        {plural(count, {
          one: "You get the same deal and the same seat, against a bot.",
          other: "You get the same deal and the same seat, against # bots.",
        })}{" "}
        {wasEndedEarly && t`The first game was ended early.`} {day && dailyNote(day, today)}
      </p>
      {begun && (
        <Link href={`/r/${begun}`} className="button" data-variant="primary">
          <Trans>Back to your game</Trans>
        </Link>
      )}
      {!(day && day.date > today) && (
        <form
          className="column"
          onSubmit={(event) => {
            event.preventDefault();
            void attempt(open, enter);
          }}
        >
          <NameField value={typed} onChange={setTyped} problem={refusal && worded(refusal)} />
          <Button type="submit" variant={begun ? "secondary" : "primary"} large aria-disabled={busy}>
            {begun ? t`Play it again` : t`Play this deal`}
          </Button>
        </form>
      )}
    </CardPage>
  );
}
