import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Icon } from "../../ui/icons/Icon.tsx";

export default function InstallSteps(): ReactElement {
  return (
    <div className="column">
      <p>
        <Icon name="share" />{" "}
        <Trans>
          Tap the browser’s <b>Share</b> button, then <b>Add to Home Screen</b>.
        </Trans>
      </p>
      <p className="soft">
        <Trans>
          On an iPhone or iPad the app has storage of its own, which is not cleared after a week away. It
          starts empty: under <b>Your record</b>, save a file here and load it there.
        </Trans>
      </p>
    </div>
  );
}
