import { lazy, type ReactElement, Suspense } from "react";
import { withMessages } from "../../registry.ts";
import type { Props } from "../props.ts";
import "./Aside.css";

const Auctioneer = lazy(() => withMessages(() => import("./Auctioneer.tsx"), ["remarks"]));

/** A line for the auctioneer's remarks. It keeps its height, so that nothing moves when he speaks. */
export function Aside(props: Props): ReactElement | null {
  const { table, auctioneer } = props;
  if (table.options.guided || (table.desk === "neutral" && !auctioneer?.you)) return null;
  return (
    <div className="la-aside">
      <Suspense>
        <Auctioneer {...props} />
      </Suspense>
    </div>
  );
}
