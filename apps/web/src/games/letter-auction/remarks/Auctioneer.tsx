import { Trans } from "@lingui/react/macro";
import type { ReactElement, ReactNode } from "react";
import { SeatEmblem } from "../../../ui/icons/SeatEmblem.tsx";
import { Bubble } from "../../shared/show/Bubble.tsx";
import type { Props } from "../props.ts";
import { useRemark } from "./remark.ts";

type IdleProps = Props & { idle?: ReactNode };

function Remarks({ idle, ...props }: IdleProps): ReactElement {
  const remark = useRemark(props);
  const isPrompt = props.table.desk === "neutral";
  const cue = (
    <b className="eyebrow">
      <Trans comment="Before a line for the auctioneer to say aloud">Say</Trans>
    </b>
  );
  return <Bubble remark={remark} idle={idle} speaker={isPrompt ? remark && cue : undefined} />;
}

/** The owl makes the remarks, unless a person is at the desk: then they are prompts, which only that person sees. */
export default function Auctioneer(props: IdleProps): ReactElement {
  if (props.table.desk !== "neutral" || props.auctioneer?.you) return <Remarks {...props} />;
  return <Bubble remark={null} idle={props.idle} speaker={<SeatEmblem seat="auctioneer" />} />;
}
