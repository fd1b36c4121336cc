import type { Hourglass } from "@going-once/rules/hourglass";
import type { ReactElement } from "react";
import type { SeatProps } from "../../screens.ts";
import { Collection } from "../scores/Collection.tsx";
import { standingOf } from "../scores/standing.ts";

export function Holding({ table, seat }: SeatProps<Hourglass>): ReactElement {
  return <Collection seat={seat} numbers={standingOf(table).numbers} />;
}
