import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { withMessages } from "../../games/registry.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";

const ClassForm = lazy(() => withMessages(() => import("./ClassForm.tsx")));

export function TeachCard(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="home-wide home-teach paper framed" aria-labelledby="home-teach">
      <div>
        <h2 id="home-teach">
          <Trans>For teachers</Trans>
        </h2>
        <p>
          <Trans>Up to 48 pupils in teams, with this week’s words, in the minutes that you have.</Trans>
        </p>
      </div>
      <Button large icon="people" onClick={() => setOpen(true)}>
        <Trans>Teach a class</Trans>
      </Button>
      <Sheet open={isOpen} title={t`Teach a class`} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          <ClassForm />
        </Suspense>
      </Sheet>
    </section>
  );
}
