import { GAME_IDS, isolate } from "@going-once/rules";
import type { NextRole } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement, Ref } from "react";
import { listingOf } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { giveGavel } from "../state/auctioneer.ts";
import { useRoom } from "../state/context.ts";
import { Fold } from "./Fold.tsx";
import { HouseRules } from "./HouseRules.tsx";
import { LanguageOfPlay } from "./LanguageOfPlay.tsx";
import { OwnWords } from "./OwnWords.tsx";

export function Settings({ ref }: { ref?: Ref<HTMLElement> }): ReactElement {
  const { room, roster, isHost, pending, nameOf, act } = useRoom();
  const { game, next } = room;
  const host = isolate(nameOf(roster.host));
  const games = GAME_IDS.map((value) => ({
    value,
    label: listingOf(value).name,
    hint: listingOf(value).players,
  }));
  const { usesWords } = listingOf(game);
  const auctioneer = next.roles.auctioneer && <AuctioneerField role={next.roles.auctioneer} />;
  return (
    <section
      ref={ref}
      tabIndex={-1}
      className="lobby-settings paper framed column"
      aria-labelledby="lobby-game"
    >
      <h2 id="lobby-game" className="ruled">
        <Trans>The game</Trans>
      </h2>
      {!isHost && (
        <p className="soft small">
          <Trans>{host} is the host, and chooses these.</Trans>
        </p>
      )}
      <Segmented
        label={t`Game`}
        hideLabel
        options={games}
        value={pending.findLast((command) => command.type === "game")?.game ?? game}
        onChange={(chosen) => act({ type: "game", game: chosen })}
        disabled={!isHost}
      />
      <p className="small">{listingOf(game).pitch}</p>
      {!room.isClass && <PresetField />}
      {usesWords && <LanguageOfPlay />}
      {/* A teacher comes for the words and the minutes, and the rest can wait. */}
      {room.isClass ? (
        <div>
          {usesWords && <OwnWords />}
          <HouseRules key={game} />
          <Fold title={t`Other ways to play`}>
            <div className="column">
              {auctioneer}
              <PresetField />
              <p className="soft small">
                <Trans>With another preset, this is an ordinary room again.</Trans>
              </p>
            </div>
          </Fold>
        </div>
      ) : (
        <>
          {auctioneer}
          <div>
            <HouseRules key={game} />
            {usesWords && <OwnWords />}
          </div>
        </>
      )}
    </section>
  );
}

function PresetField(): ReactElement {
  const { room, isHost, act } = useRoom();
  const { game, next } = room;
  return (
    <Segmented
      label={t`Preset`}
      options={next.presets.map(({ id, title, minutes, recommended }, place) => ({
        value: id,
        label: worded(title),
        hint: (
          <>
            <Trans>about {minutes} min</Trans>{" "}
            {place === 0 && (
              <span className="lobby-preset-mark">
                <Trans comment="Of the preset that follows the published rules">as published</Trans>
              </span>
            )}
            {recommended && (
              <b className="lobby-preset-mark">
                <Trans>Recommended</Trans>
              </b>
            )}
          </>
        ),
      }))}
      value={next.preset}
      onChange={(preset) => act({ type: "preset", game, preset })}
      disabled={!isHost}
    />
  );
}

function AuctioneerField({ role }: { role: NextRole }): ReactElement {
  const { roster, you, isHost, act } = useRoom();
  const { holder: auctioneer, asked } = role;
  return (
    <div className="field">
      <label className="eyebrow" htmlFor="lobby-auctioneer">
        <Trans>Auctioneer</Trans>
      </label>
      <select
        id="lobby-auctioneer"
        value={auctioneer ?? "clock"}
        disabled={!isHost && auctioneer !== you && asked !== you}
        aria-describedby="lobby-auctioneer-hint"
        onChange={({ target: { value } }) => act(giveGavel(value === "clock" ? value : Number(value)))}
      >
        <option value="clock">
          <Trans>Automatic auctioneer</Trans>
        </option>
        {roster.people
          .filter(({ kind }) => kind === "human")
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </select>
      <p id="lobby-auctioneer-hint" className="soft small">
        {auctioneer === null
          ? t`The clock sells, and everybody plays.`
          : t`The auctioneer runs the sale, and bids only in a game for two.`}
      </p>
    </div>
  );
}
