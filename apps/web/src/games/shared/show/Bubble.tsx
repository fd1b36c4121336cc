import type { ReactElement, ReactNode } from "react";
import { Owl } from "../../../ui/pieces/Owl.tsx";
import type { Remark } from "./remarks.ts";
import "./Bubble.css";

interface Props {
  remark: Remark | null;
  /** Shown while there is no remark. */
  idle?: ReactNode;
  /** Stands in for the owl. */
  speaker?: ReactNode;
}

/** The auctioneer, and what he is saying. It fills the height that it is given. */
export function Bubble({ remark, idle, speaker = <Owl /> }: Props): ReactElement {
  return (
    <div className="bubble" data-speaking={remark !== null || undefined}>
      <span key={remark?.id} className="bubble-speaker">
        {speaker}
      </span>
      <p key={`${remark?.id} text`}>{remark?.text ?? idle}</p>
    </div>
  );
}
