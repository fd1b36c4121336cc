import type { Seat } from "@going-once/rules";
import type { Table } from "@going-once/rules/letter-auction";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/controls/Button.tsx";
import { Sheet } from "../../../ui/controls/Sheet.tsx";
import type { Players } from "../props.ts";
import { Bidders } from "./Bidders.tsx";
import { Unsold } from "./Unsold.tsx";

interface Props {
  table: Table;
  players: Players;
  except?: Seat;
}

/** More racks than this do not fit beside a phone's stage. A bidder, who has their own to see, is shown none. */
const RACKS_ON_A_PHONE = 3;

/** The side column of a wide screen: every rack, and the deck. */
export function Saleroom(props: Props): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className="la-side la-saleroom felt" aria-label={t`The saleroom`} tabIndex={0}>
      <Bidders {...props} />

      <Unsold table={props.table} />
    </section>
  );
}

/** A phone's strip of bidders, with a button for all that it leaves out. */
export function SaleroomStrip(props: Props): ReactElement {
  const [open, setOpen] = useState(false);
  const { table, players, except } = props;
  const count = table.unsold.length;
  return (
    <div className="la-strip">
      <Bidders {...props} brief={except !== undefined || table.bidders.length > RACKS_ON_A_PHONE} />
      <Button className="la-deck" onClick={() => setOpen(true)}>
        <Trans comment="How many tiles are left in the deck. Only a screen reader reads the last part">
          <b>{count}</b> <span>left</span>
          <span className="visually-hidden">: see the deck and all racks</span>
        </Trans>
      </Button>

      <Sheet open={open} title={t`The deck and the racks`} onClose={() => setOpen(false)}>
        <div className="column">
          <Unsold table={table} />
          <Bidders table={table} players={players} />
        </div>
      </Sheet>
    </div>
  );
}
