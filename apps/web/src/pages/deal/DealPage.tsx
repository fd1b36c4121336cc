import { dealAgain } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { type ReactElement, useState } from "react";
import { useSearch } from "wouter";
import { useFinishedGame } from "../../games/shared/deals/finished-game.ts";
import { worded } from "../../i18n/worded.ts";
import { CardPage } from "../../ui/layout/CardPage.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { Failure } from "../review/Failure.tsx";
import { Invitation } from "./Invitation.tsx";

function Attempt({ id, onRetry }: { id: string; onRetry: () => void }): ReactElement {
  const seat = new URLSearchParams(useSearch()).get("seat");
  const game = useFinishedGame(id);
  if (!game) return <Loading />;
  if (!game.ok) return <Failure why={game} onRetry={onRetry} />;
  const { record, tally } = game.value;
  // A chat program may have left a full stop on the end of the link.
  const deal = dealAgain(record, seat ? Number.parseInt(seat, 10) : undefined);
  return deal.ok ? (
    <Invitation record={record} deal={deal.value} wasEndedEarly={tally.early} />
  ) : (
    <CardPage title={t`No such seat`}>
      <p>{worded(deal)}</p>
    </CardPage>
  );
}

/** A challenge's link. It opens no room until the visitor asks to play. */
export default function DealPage({ id }: { id: string }): ReactElement {
  const [attempts, setAttempts] = useState(0);
  return <Attempt key={attempts} id={id} onRetry={() => setAttempts(attempts + 1)} />;
}
