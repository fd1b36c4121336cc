import type { Snapshot } from "@going-once/client";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { CardPage } from "../../ui/layout/CardPage.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { RoomError } from "./RoomError.tsx";

interface Props {
  snapshot: Snapshot;
  resume: string;
  onResume: () => void;
}

/** What a page shows while it has a ticket, but is not in the room. */
export function NotConnected({ snapshot: { status, why }, resume, onResume }: Props): ReactElement {
  if (status === "moved") {
    return (
      <CardPage title={t`The game has moved to another tab`}>
        <p>
          <Trans>You have one place in the room, and it is open somewhere else.</Trans>
        </p>
        <Button variant="primary" large onClick={onResume}>
          {resume}
        </Button>
      </CardPage>
    );
  }
  if (status === "refused" && why)
    return <RoomError why={why} {...(why.code !== "no-such-room" && { onRetry: onResume })} />;
  const reason = why && worded(why);
  return <Loading>{reason ? t`${reason} Still trying…` : t`Opening the room…`}</Loading>;
}
