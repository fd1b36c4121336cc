import { Plural, Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";

/** `building` is how many spectators have taken a rack. */
export function Invitation({ building }: { building: number }): ReactElement {
  return (
    <div className="la-invitation rise">
      <h3 className="call">
        <Trans>Could you do better?</Trans>
      </h3>
      <p>
        <Trans>Take a player’s rack, and beat them with their own tiles.</Trans>
      </p>
      {building > 0 && (
        <p className="plaque">
          <Plural value={building} one="# spectator is trying" other="# spectators are trying" />
        </p>
      )}
    </div>
  );
}
