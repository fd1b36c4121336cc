import { type GameRecord, hashOfSeed, type KnownDeal } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { hasSeenHash } from "../../device/seed-hashes.ts";
import { Finding } from "../../games/shared/review/Finding.tsx";
import { calendarDate } from "../../i18n/format.ts";
import { Icon } from "../../ui/icons/Icon.tsx";

function Known({ date, rival }: KnownDeal): ReactElement {
  const day = date && calendarDate(date);
  return (
    <p className="small">
      {day && <Trans>This is the daily auction of {day}, which is dealt alike to everyone.</Trans>}{" "}
      {rival && (
        <Trans>
          It repeats the deal of <Link href={`/g/${encodeURIComponent(rival.review)}`}>an earlier game</Link>.
        </Trans>
      )}{" "}
      <Trans>Its seed was no secret, so its player could have known what was coming.</Trans>
    </p>
  );
}

/** `replay` refuses a record whose seed and hash differ, so here they always match. */
export function Proof({ record: { seed, seedHash, knownDeal } }: { record: GameRecord }): ReactElement {
  return (
    <Finding title={knownDeal ? t`A known deal` : t`A fair shuffle`}>
      <p className="good">
        <Icon name="check" />{" "}
        <b>
          <Trans>The seed matches the hash.</Trans>
        </b>
      </p>
      {knownDeal ? (
        <Known {...knownDeal} />
      ) : (
        <p className="small">
          <Trans>
            The room’s menu showed this hash from the first move, while the seed stayed secret. Your browser
            has just dealt the game from the seed and replayed every move, so the shuffle was fixed before
            anyone played.
          </Trans>
        </p>
      )}
      {hasSeenHash(seedHash) && (
        <p className="good small">
          <Trans>This device saw the same hash while the game was being played.</Trans>
        </p>
      )}
      <dl className="review-proof">
        <dt className="eyebrow">
          <Trans>Hash published at the start</Trans>
        </dt>
        <dd>{seedHash}</dd>
        <dt className="eyebrow">
          <Trans>Seed</Trans>
        </dt>
        <dd>{seed}</dd>
        <dt className="eyebrow">
          <Trans>Its SHA-256, worked out here</Trans>
        </dt>
        <dd>{hashOfSeed(seed)}</dd>
      </dl>
    </Finding>
  );
}
