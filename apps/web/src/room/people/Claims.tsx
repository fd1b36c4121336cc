import { isolate } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Button } from "../../ui/controls/Button.tsx";
import { useRoom } from "../state/context.ts";
import "./people.css";

/** Asks the host about somebody who says that they are a player on a new device. It never takes the focus. */
export default function Claims({ floating }: { floating?: boolean }): ReactElement | null {
  const { room, isHost, nameOf, act } = useRoom();
  const [claim] = room.claims;
  if (!isHost || !claim) return null;
  const name = isolate(nameOf(claim.person));
  const { number } = claim;
  const answer = (approve: boolean) => () => act({ type: "answer-claim", ...claim, approve });
  return (
    <section key={number} className="claim paper" data-floating={floating} aria-label={t`New device`}>
      <p role="alert">
        <Trans>
          Is this <b>{name}</b> on a new device? Approve only if they tell you the number{" "}
          <b className="plaque">{number}</b>
        </Trans>
      </p>
      <Button onClick={answer(false)}>
        <Trans>Refuse</Trans>
      </Button>
      <Button variant="primary" onClick={answer(true)}>
        <Trans>Approve</Trans>
      </Button>
    </section>
  );
}
