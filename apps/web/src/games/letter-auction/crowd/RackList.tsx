import { nth, type Seat } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { nameOf } from "../../shared/names.ts";
import { Bidders } from "../bidders/Bidders.tsx";
import type { CrowdWordsProps } from "../props.ts";

interface Props extends CrowdWordsProps {
  /** The spectator's own rack is in view too. */
  isBeside: boolean;
  onChoose: (seat: Seat) => void;
}

/** Every rack, each with the button that takes it. */
export function RackList({ table, players, crowd, isBeside, onChoose }: Props): ReactElement {
  const taken = crowd.view.yours?.rack ?? null;

  function action(seat: Seat): ReactElement | null {
    const name = nameOf(players, seat);
    if (seat === taken && isBeside) {
      return (
        <span className="la-take plaque">
          <Trans>Your rack</Trans>
        </span>
      );
    }
    if (seat === taken) {
      return (
        <Button className="la-take" variant="primary" onClick={() => onChoose(seat)}>
          <Trans>Back to your words</Trans>
        </Button>
      );
    }
    if (nth(table.bidders, seat).presence === "empty") return null;
    return (
      <Button
        className="la-take"
        variant={taken === null ? "primary" : "secondary"}
        onClick={() => onChoose(seat)}
      >
        <span>
          {t({ message: `Take on ${name}`, comment: "Challenge this player, with a copy of their tiles" })}
        </span>
      </Button>
    );
  }

  return (
    <div className="la-rack-list">
      <Bidders table={table} players={players} action={action} />
    </div>
  );
}
