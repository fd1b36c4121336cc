import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { withMessages } from "../../games/registry.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { useRoom } from "../state/context.ts";

const ReportSheet = lazy(() => withMessages(() => import("./ReportSheet.tsx"), ["report"]));

/** Opens a finished game's report, by its review's id. Anybody but its teacher sees nothing. */
export function ReportButton({ review }: { review: string | null }): ReactElement | null {
  const { room, you } = useRoom();
  const [isOpen, setOpen] = useState(false);
  const game = room.history.find(({ id }) => id === review);
  if (!game || game.teacher !== you) return null;
  return (
    <>
      <Button icon="book" onClick={() => setOpen(true)}>
        <Trans>Teacher’s report</Trans>
      </Button>
      <Suspense>{isOpen && <ReportSheet game={game} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
