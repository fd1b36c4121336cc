import { isolate } from "@going-once/rules";
import { REACTIONS } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { useRoom } from "../state/context.ts";
import { useMutes } from "./mutes.ts";
import { type Burst, burstsBetween, pooled } from "./pool.ts";
import "./chat.css";

const SHOWN_FOR = 3000;

export function ReactionButtons({ onReact }: { onReact?: () => void }): ReactElement {
  const { act } = useRoom();
  return (
    <fieldset className="reaction-buttons" aria-label={t`React`}>
      {REACTIONS.map((emoji) => (
        <Button
          key={emoji}
          variant="quiet"
          onClick={() => {
            act({ type: "react", emoji });
            onReact?.();
          }}
        >
          {emoji}
        </Button>
      ))}
    </fieldset>
  );
}

/** The last few seconds' reactions, as a count for each emoji. It goes in the header's row, and lies over nothing. */
export function Reactions(): ReactElement {
  const { room, person, nameOf } = useRoom();
  const mutes = useMutes();
  const last = useRef(room);
  const [recent, setRecent] = useState<readonly Burst[]>([]);

  const onReaction = useEffectEvent(() => {
    const bursts = burstsBetween(last.current, room).filter(({ by }) =>
      by === null ? !mutes.everyone : mutes.hears(by),
    );
    last.current = room;
    if (bursts.length === 0) return;
    setRecent((others) => [...others, ...bursts]);
    setTimeout(() => setRecent((all) => all.filter((other) => !bursts.includes(other))), SHOWN_FOR);
  });
  useEffect(() => onReaction(), [room.reactions]);

  return (
    // A count that runs up is not read out at each step.
    <div className="reactions" role="log" aria-relevant="additions" aria-label={t`Reactions`}>
      {pooled(recent).map(({ emoji, count, by, rank }) => (
        <p key={emoji} className="pop" data-rank={rank}>
          {person(by) && <b>{isolate(nameOf(by))} </b>}
          <span>{emoji}</span>
          {count > 1 && <b> {count}</b>}
        </p>
      ))}
    </div>
  );
}
