import type { Snapshot } from "@going-once/client";
import type { ReactElement } from "react";
import { Shut } from "../join/Shut.tsx";
import { Button } from "../look/Button.tsx";
import { Loading } from "../site/Loading.tsx";
import { Notice } from "../site/Notice.tsx";

interface Props {
  snapshot: Snapshot;
  resume: string;
  onResume: () => void;
}

/** What a page shows while it has a ticket, but is not in the room. */
export function Outside({ snapshot: { status, why }, resume, onResume }: Props): ReactElement {
  if (status === "moved") {
    return (
      <Notice title="The game has moved to another tab">
        <p>You have one place in the room, and it is open somewhere else.</p>
        <Button variant="primary" large onClick={onResume}>
          {resume}
        </Button>
      </Notice>
    );
  }
  if (status === "refused" && why) return <Shut why={why} onRetry={onResume} />;
  return <Loading>{why ? `${why.message} Still trying…` : "Opening the room…"}</Loading>;
}
