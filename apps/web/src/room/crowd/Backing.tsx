import type { GameTypes, Seat } from "@going-once/rules";
import type { MatchView } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { type CSSProperties, type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import type { CrowdProps, GameCrowd, TableProps } from "../../games/screens.ts";
import { nameOf } from "../../games/shared/names.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { play } from "../../ui/effects/sound.ts";
import { SeatEmblem } from "../../ui/icons/SeatEmblem.tsx";
import { Paddles } from "./Paddles.tsx";
import "./Backing.css";

interface Props extends Pick<TableProps<GameTypes>, "table" | "players" | "say"> {
  match: MatchView;
  crowd: CrowdProps;
  game: GameCrowd;
}

function countText(backing: number): string {
  return backing > 1
    ? plural(backing, { one: "# secret pick is in.", other: "# secret picks are in." })
    : t`It is secret until the tally.`;
}

/** Under a spectator's table: the paddles to choose from, and then the one that they hold. */
export function Backing({ table, players, say, match, crowd, game }: Props): ReactElement | null {
  const { backed = null, rack = null } = crowd.view.yours ?? {};
  const left = match.tally ? 0 : game.backingLeft(table);
  const isOpen = left > 0;
  const [wantsPaddles, setWantsPaddles] = useState(backed === null);
  const isChoosing = isOpen && wantsPaddles;
  const toggle = useRef<HTMLButtonElement>(null);

  const name = backed === null ? null : nameOf(players, backed);
  const headline = name === null ? t`Who will win?` : t`You are backing ${name}.`;
  const announce = useEffectEvent(() => {
    if (isOpen) say(name === null ? t`You can back a player to win.` : headline, "crowd");
  });
  useEffect(() => announce(), [backed, isOpen]);

  async function back(seat: Seat): Promise<void> {
    if (seat !== backed && !(await crowd.send({ type: "back", seat })).ok) return;
    play("bid");
    toggle.current?.focus();
    setWantsPaddles(false);
  }

  // A rack needs all of a phone's height.
  if (rack !== null || (!isOpen && backed === null)) return null;
  const closeLabel =
    backed === null ? t`Not now` : t({ message: "Keep", context: "stay with the player already backed" });
  const openLabel =
    backed === null ? t`Back a player` : t({ message: "Change", context: "back another player" });
  return (
    <section className="backing wood" aria-label={t`Back a player`} data-choosing={isChoosing || undefined}>
      {isOpen && <span className="backing-time" style={{ "--left": left } as CSSProperties} />}
      <div className="backing-line">
        {backed !== null && !isChoosing && (
          <span key={backed} className="backing-held">
            <SeatEmblem seat={backed} paddle />
          </span>
        )}
        <div className="backing-text">
          <h2 className="call">{headline}</h2>
          <p className="soft">
            {isChoosing || backed === null ? game.backingDeadline() : countText(crowd.view.backing)}
          </p>
        </div>
        {isOpen && (
          <Button
            ref={toggle}
            variant={isChoosing ? "quiet" : backed === null ? "primary" : "secondary"}
            aria-expanded={isChoosing}
            onClick={() => setWantsPaddles(!isChoosing)}
          >
            {isChoosing ? closeLabel : openLabel}
          </Button>
        )}
      </div>
      {isChoosing && <Paddles match={match} backed={backed} onChoose={(seat) => void back(seat)} />}
    </section>
  );
}
