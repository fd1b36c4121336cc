import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Link } from "wouter";
import { myRooms } from "../../device/visits.ts";
import { listingOf } from "../../games/registry.ts";
import { dayAndTime, listOf } from "../../i18n/format.ts";

function companyText(company: readonly string[]): string {
  const names = listOf(company);
  return company.length > 0 ? t`With ${names}` : t`On your own`;
}

export function MyRooms(): ReactElement | null {
  const [rooms] = useState(myRooms);
  if (rooms.length === 0) return null;
  return (
    <section className="home-wide paper column" aria-labelledby="home-rooms">
      <h2 id="home-rooms" className="eyebrow">
        <Trans>Your rooms</Trans>
      </h2>
      <ul className="home-rooms plain-list">
        {rooms.map(({ code, game, company, visitedAt, hidesCode }) => (
          <li key={code}>
            <Link href={`/r/${code}`} className="link-row">
              <b>{listingOf(game).name}</b> {company && <span>{companyText(company)}</span>}{" "}
              <span>
                {[!hidesCode && code, visitedAt && dayAndTime(visitedAt)].filter(Boolean).join(" · ")}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
