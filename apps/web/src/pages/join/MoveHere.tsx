import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { useRequest } from "../../api/request.ts";
import { api } from "../../api/site.ts";
import { once } from "../../device/once.ts";
import { recordInLink } from "../../device/record/link.ts";
import { takeIn } from "../../device/record/stored.ts";
import type { Ticket } from "../../device/visits.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { CardPage } from "../../ui/layout/CardPage.tsx";

interface Props {
  code: string;
  pass: string;
  /** With no ticket, the person has chosen not to move. */
  onDone: (ticket: Ticket | null) => void;
}

/** It waits for a tap, so that a chat program that opens the link for a preview does not use it up. */
export default function MoveHere({ code, pass, onDone }: Props): ReactElement {
  const { busy, refusal, attempt } = useRequest();
  const [carried] = useState(() => recordInLink(location.hash));
  const move = (): void =>
    void attempt(
      () => once(`move:${code}`, (key) => api.moveHere(code, pass, key)),
      (ticket) => {
        if (carried?.ok) takeIn(carried.value);
        onDone(ticket);
      },
    );
  return (
    <CardPage title={t`Move to this device?`}>
      <p>
        <Trans>
          Your name, your seat and your wins in room {code} come here, and your other device leaves the room.
        </Trans>{" "}
        {carried?.ok && <Trans>Your record and your streak are added to this device’s.</Trans>}
      </p>
      {carried?.ok === false && <p className="bad">{worded(carried)}</p>}
      {refusal && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
      <Button variant="primary" large aria-disabled={busy} onClick={move}>
        <Trans>Play here</Trans>
      </Button>
      <Button onClick={() => onDone(null)}>
        <Trans>Not now</Trans>
      </Button>
    </CardPage>
  );
}
