import type { Refusal } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { CardPage } from "../../ui/layout/CardPage.tsx";

const DAMAGED = ["game-damaged", "not-a-game", "bad-header", "bad-step", "bad-tally"];

/** Why a finished game could not be fetched or replayed. */
export function Failure({ why, onRetry }: { why: Refusal; onRetry: () => void }): ReactElement {
  const [code, message] = [why.code, worded(why)];
  if (code === "no-such-game") {
    return (
      <CardPage title={t`No such game`}>
        <p>{message}</p>
        <p className="soft">
          <Trans>A review appears when its game ends. Check that none of the link was cut off.</Trans>
        </p>
      </CardPage>
    );
  }
  if (DAMAGED.includes(code)) {
    return (
      <CardPage title={t`This game cannot be replayed`}>
        <p>{message}</p>
        <p className="soft">
          <Trans>Whoever runs this server may be able to restore it from a backup.</Trans>
        </p>
      </CardPage>
    );
  }
  return (
    <CardPage title={t`The game did not load`}>
      <p>{message}</p>
      <Button variant="primary" onClick={onRetry}>
        <Trans>Try again</Trans>
      </Button>
    </CardPage>
  );
}
