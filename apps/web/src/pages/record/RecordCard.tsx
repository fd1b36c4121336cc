import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { Link } from "wouter";
import { totalsOf } from "../../device/record/record.ts";
import { Icon } from "../../ui/icons/Icon.tsx";
import { useCaughtUpRecord } from "./caught-up.ts";
import { Figures } from "./Figures.tsx";
import { useStreak } from "./streak.ts";

/** The record in brief, for the home page. */
export default function RecordCard(): ReactElement {
  const { games, wins } = totalsOf(...Object.values(useCaughtUpRecord()));
  const { best } = useStreak();
  return (
    <>
      <Figures
        figures={[
          [t`Games`, games],
          [t`Wins`, wins],
          [t`Best streak`, best],
        ]}
      />
      <Link href="/record" className="button">
        <Trans>Scores, words and the ladder</Trans>
        <Icon name="arrow-right" />
      </Link>
    </>
  );
}
