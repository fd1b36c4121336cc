import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { installsByHand, useInstallOffer } from "../../device/install.ts";
import { withMessages } from "../../games/registry.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";

const InstallSteps = lazy(() => withMessages(() => import("./InstallSteps.tsx"), ["record"]));

export function Install(): ReactElement | null {
  const offer = useInstallOffer();
  const [isOpen, setOpen] = useState(false);
  if (!offer && !installsByHand()) return null;
  return (
    <>
      <Button icon="plus" onClick={offer ?? (() => setOpen(true))}>
        <Trans>Add to home screen</Trans>
      </Button>
      <Sheet open={isOpen} title={t`Add to home screen`} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          <InstallSteps />
        </Suspense>
      </Sheet>
    </>
  );
}
