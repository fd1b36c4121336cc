import { ROOM_DEFAULTS } from "@going-once/rules/room";
import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { Stepper } from "../../ui/controls/Stepper.tsx";
import { useRoom } from "../state/context.ts";
import "./teams.css";

/** The host deals everybody into teams, or back into seats of their own. */
export default function TeamMaker(): ReactElement {
  const { room, person, act } = useRoom();
  const { teams, areTeamsMade, teamCounts, players: ids } = room.next;
  const [chosen, choose] = useState<number | null>(null);
  const players = ids.filter((id) => person(id)?.kind === "human").length;
  const { least, most } = teamCounts;
  const count = Math.min(
    most,
    Math.max(least, chosen ?? teams?.length ?? Math.max(2, Math.floor(players / 2))),
  );
  if (players < 2 || count === 0) {
    return (
      <p className="soft small">
        <Trans>You can make teams once two players are here.</Trans>
      </p>
    );
  }
  const fewest = Math.max(1, Math.floor(players / count));
  const largest = Math.min(ROOM_DEFAULTS.peopleASeat, Math.ceil(players / count));
  const sizes =
    fewest < largest
      ? t`${fewest} or ${largest} people in each team.`
      : plural(largest, { one: "One device for each team.", other: "# people in each team." });
  return (
    <div className="team-maker">
      <div>
        <Stepper label={t`Teams`} value={count} min={least} max={most} onChange={choose} />
        <p className="soft small">{sizes}</p>
      </div>
      <div className="team-maker-buttons">
        <Button
          variant={areTeamsMade ? "secondary" : "primary"}
          icon="shuffle"
          onClick={() => act({ type: "make-teams", count })}
        >
          {areTeamsMade ? t`Deal again` : t`Make teams`}
        </Button>
        {areTeamsMade && !room.isClass && (
          <Button onClick={() => act({ type: "make-teams", count: 0 })}>
            <Trans>No teams</Trans>
          </Button>
        )}
      </div>
    </div>
  );
}
