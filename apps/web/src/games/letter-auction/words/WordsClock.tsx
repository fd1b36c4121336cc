import { plural } from "@lingui/core/macro";
import type { ReactElement } from "react";
import { useMusic } from "../../../ui/effects/music.ts";
import { CountdownRing } from "../../../ui/pieces/Countdown.tsx";
import { useNow } from "../../shared/now.ts";
import type { WordsProps } from "../props.ts";
import { useAnnouncement } from "../speech/commentary.ts";

const WARNINGS = [10, 30, 60];
/** The music tightens over this last stretch. */
const TENSE_MS = 100_000;

/** The time left for words, which is also heard as it runs short. */
export function WordsClock(props: WordsProps): ReactElement | null {
  const { until, since } = props.phase;
  const time = useNow(props, ...WARNINGS.map((seconds) => (until === null ? null : until - seconds * 1000)));
  const left = until === null ? Number.POSITIVE_INFINITY : until - time;
  const warning = WARNINGS.find((seconds) => left <= seconds * 1000);
  useAnnouncement(
    props.say,
    warning
      ? plural({ seconds: warning }, { one: "Under # second left.", other: "Under # seconds left." })
      : null,
    "clock",
  );
  useMusic(props.running, () => (until === null ? 0 : 1 - (until - props.now()) / TENSE_MS));
  if (until === null) return null;
  return <CountdownRing remainingMs={left} totalMs={until - since} running={props.running} />;
}
