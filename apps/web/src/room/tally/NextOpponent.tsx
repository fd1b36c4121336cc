import { CHARACTERS, type LadderLevel, type Tally } from "@going-once/rules";
import type { Command, MatchView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { i18n } from "#i18n";
import { useRequest } from "../../api/request.ts";
import { BOT_NAMES, chooseRival, levelAbove } from "../../games/ladder/levels.ts";
import { MANNERS } from "../../games/ladder/manners.ts";
import { Portrait } from "../../games/ladder/Portrait.tsx";
import { levelBeaten } from "../../games/results/result.ts";
import type { GameShow } from "../../games/screens.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Icon } from "../../ui/icons/Icon.tsx";
import { showRefusal, useRoom } from "../state/context.ts";
import { useFinished } from "./finished.ts";
import "./NextOpponent.css";

/** The level that the host has just beaten, if any. */
export function useBeaten(match: MatchView, tally: Tally, show: GameShow): LadderLevel | null {
  const { you, isHost, room } = useRoom();
  const finished = useFinished(match, tally, show);
  // Kept, since the beaten bots leave the room before the next game starts.
  const [beaten] = useState(() => levelBeaten(finished, you));
  return isHost && room.game === match.game ? beaten : null;
}

/** After a win against bots: the next character up the ladder, in this room and under its rules. */
export function NextOpponent({ match, beaten }: { match: MatchView; beaten: LadderLevel }): ReactElement {
  const { room, roster, session } = useRoom();
  const { busy, attempt } = useRequest();
  const next = levelAbove(match.game, [beaten]);
  const loser = CHARACTERS[beaten];

  async function takeOn(level: LadderLevel): ReturnType<typeof session.send> {
    const bots = roster.people.filter(({ kind }) => kind === "bot");
    const changes: Command[] = [
      ...bots.map(({ id }) => ({ type: "remove", person: id }) as const),
      ...match.seats.slice(1).map(() => ({ type: "add-bot", level }) as const),
    ];
    const answers = await Promise.all(changes.map((command) => session.send(command)));
    const result =
      answers.find(({ ok }) => !ok) ?? (await session.send({ type: "start", match: room.next.number }));
    showRefusal(result);
    return result;
  }

  if (!next) {
    return (
      <section className="next-opponent paper framed" aria-label={t`The ladder`}>
        <Portrait level={beaten} />
        <div>
          <h3>
            <Icon name="crown" /> <Trans>Top of the ladder</Trans>
          </h3>
          <p className="small">
            <Trans>You beat {loser}, and no bot is stronger. Only your friends are left.</Trans>
          </p>
        </div>
        <Link href="/record" className="button">
          <Trans>Your record</Trans>
        </Link>
      </section>
    );
  }
  const name = CHARACTERS[next];
  return (
    <section className="next-opponent paper framed" aria-label={t`Next opponent`}>
      <Portrait level={next} />
      <div>
        <p className="eyebrow">
          <Trans>You beat {loser}. Next up</Trans>
        </p>
        <h3>
          {name} <small className="soft">{i18n._(BOT_NAMES[next])}</small>
        </h3>
        <p className="small">{i18n._(MANNERS[match.game][next])}</p>
      </div>
      <Button
        variant="primary"
        large
        aria-disabled={busy}
        onClick={() =>
          void attempt(
            () => takeOn(next),
            () => chooseRival(match.game, next),
          )
        }
      >
        <Trans>Take on {name}</Trans>
      </Button>
    </section>
  );
}
