import type { GameId } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { myName } from "../../device/visits.ts";
import { listingOf } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { Segmented } from "../../ui/controls/Segmented.tsx";
import { useNewRoom } from "./new-room.ts";

export default function ClassForm(): ReactElement {
  const [name, setName] = useState(myName.get);
  const [game, setGame] = useState<GameId>("letter-auction");
  const { busy, refusal, open } = useNewRoom();

  return (
    <form
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        open({ game, name, preset: "class" });
      }}
    >
      <NameField
        takesFocus
        label={t`What your pupils call you`}
        value={name}
        onChange={setName}
        problem={refusal && worded(refusal)}
      />
      <Segmented<GameId>
        label={t`Game`}
        options={[
          { value: "letter-auction", label: listingOf("letter-auction").name, hint: t`Words, for up to 48` },
          { value: "hourglass", label: listingOf("hourglass").name, hint: t`Sums, for up to 32` },
        ]}
        value={game}
        onChange={setGame}
      />
      <Button type="submit" variant="primary" large aria-disabled={busy}>
        <Trans>Open the class</Trans>
      </Button>
    </form>
  );
}
