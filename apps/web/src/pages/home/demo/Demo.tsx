import { nth } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useState } from "react";
import { IconButton } from "../../../ui/controls/Button.tsx";
import { prefersReducedMotion } from "../../../ui/effects/motion.ts";
import { Icon } from "../../../ui/icons/Icon.tsx";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { Owl } from "../../../ui/pieces/Owl.tsx";
import { Tile } from "../../../ui/pieces/Tile.tsx";
import { Tokens } from "../../../ui/pieces/Tokens.tsx";
import { auctionOf, YOU } from "./script.ts";
import "./Demo.css";

const SEATS = [YOU, 1, 2];

/** A short auction that goes round and round. It waits to be started for somebody who wants less motion. */
export default function Demo(): ReactElement {
  const word = t({ message: "GAVEL", comment: "Drawn as tiles: any fitting word of five capitals" });
  const { frames, still } = auctionOf(word);
  const [isPlaying, setPlaying] = useState(() => !prefersReducedMotion());
  const [at, setAt] = useState(isPlaying ? 0 : still);
  const { ms, call, lot, bid, isSold, gaps } = nth(frames, at);

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => setAt((at + 1) % frames.length), ms);
    return () => clearTimeout(timer);
  }, [isPlaying, at, ms, frames.length]);

  return (
    <>
      <div
        className="demo"
        role="img"
        aria-label={t`An auction: players bid for letters, and the winner spells ${word}.`}
      >
        <div className="demo-call">
          <Owl />
          <p key={at}>{call}</p>
        </div>
        <div className="demo-lot">
          {lot === null ? (
            <Icon name="crown" />
          ) : isSold ? (
            <span className="stamp">
              <Trans>Sold!</Trans>
            </span>
          ) : (
            <Tile key={lot} className="pop" letter={[...word][lot] ?? null} />
          )}
        </div>
        <div className="demo-bidders">
          {SEATS.map((seat) => (
            <span key={seat} data-leads={bid?.seat === seat || undefined}>
              <SeatEmblem seat={seat} paddle />
              {bid?.seat === seat && <Tokens count={bid.amount} />}
            </span>
          ))}
        </div>
        <div className="demo-rack well" data-made={lot === null || undefined}>
          <SeatEmblem seat={YOU} />
          {[...[...word].entries()].map(([place, letter]) =>
            gaps.includes(place) ? (
              <span key={place} className="demo-gap" />
            ) : (
              <Tile
                key={place}
                letter={letter}
                selected={lot === null}
                data-bought={(isSold && place === lot) || undefined}
              />
            ),
          )}
        </div>
      </div>
      <IconButton
        className="demo-pause"
        icon={isPlaying ? "pause" : "play"}
        label={isPlaying ? t`Pause the example` : t`Play the example`}
        onClick={() => setPlaying(!isPlaying)}
      />
    </>
  );
}
