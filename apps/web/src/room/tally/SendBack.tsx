import { t } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { Share } from "../../games/shared/deals/Share.tsx";
import { signed } from "../../i18n/format.ts";
import { useNameFirst } from "./NameFirst.tsx";

/** The answer to a challenge. Its link is the review, which has the two results side by side. */
export function SendBack(props: { review: string; points: number; toBeat: number }): ReactElement {
  const [mine, theirs] = [signed(props.points), signed(props.toBeat)];
  return (
    <Share
      label={t`Send your result back`}
      title={t`The answer to send`}
      lines={[t`I played your deal, and scored ${mine} to your ${theirs}.`]}
      path={`g/${props.review}`}
      askFirst={useNameFirst()}
    />
  );
}
