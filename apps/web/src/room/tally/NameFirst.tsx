import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { useRequest } from "../../api/request.ts";
import { myName } from "../../device/visits.ts";
import type { AskFirst } from "../../games/shared/deals/Share.tsx";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { useRoom } from "../state/context.ts";

function NameFirst({ onNamed }: { onNamed: () => void }): ReactElement {
  const { session, you } = useRoom();
  const [name, setName] = useState(myName.get);
  const { busy, refusal, attempt } = useRequest();
  return (
    <form
      className="column"
      onSubmit={(event) => {
        event.preventDefault();
        void attempt(
          () => session.send({ type: "rename", person: you, name }),
          () => {
            myName.set(name.trim());
            onNamed();
          },
        );
      }}
    >
      <NameField
        takesFocus
        label={t`Your name, for your friend to see`}
        value={name}
        onChange={setName}
        problem={refusal && worded(refusal)}
      />
      <Button type="submit" aria-disabled={busy}>
        <Trans>Save and send</Trans>
      </Button>
    </form>
  );
}

/** Somebody who plays alone is not asked for a name, until they send a link that would show it. */
export function useNameFirst(): AskFirst | undefined {
  const { you, isHost, nameOf, pending } = useRoom();
  // A new name shows at once, but the form must stay in case it is refused.
  const isNameless = nameOf(you) === t`Guest` || pending.some(({ type }) => type === "rename");
  return isHost && isNameless ? (onNamed) => <NameFirst onNamed={onNamed} /> : undefined;
}
