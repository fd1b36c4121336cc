import type { ReactElement } from "react";
import type { Props } from "../props.ts";
import { Desk } from "./Desk.tsx";
import { WordsDesk } from "./WordsDesk.tsx";

/** The screens of an auctioneer who does not play. Nobody else fetches them. */
export default function AtDesk(props: Props): ReactElement | null {
  const { phase } = props.table;
  if (phase.name === "tally") return null;
  return phase.name === "words" ? <WordsDesk {...props} phase={phase} /> : <Desk {...props} phase={phase} />;
}
