import { isolate, type Result } from "@going-once/rules";
import type { PersonView } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useState } from "react";
import { useRequest } from "../../api/request.ts";
import { myName } from "../../device/visits.ts";
import { worded } from "../../i18n/worded.ts";
import { Button, IconButton } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { useRoom } from "../state/context.ts";

export function Rename({ person }: { person: PersonView }): ReactElement {
  const { session, you } = useRoom();
  const oldName = isolate(person.name);
  const isMe = person.id === you;

  async function save(name: string): Promise<Result<void>> {
    const result = await session.send({ type: "rename", person: person.id, name });
    if (result.ok && isMe) myName.set(name.trim());
    return result;
  }

  return (
    <RenameButton title={isMe ? t`Change your name` : t`Rename ${oldName}`} name={person.name} save={save} />
  );
}

interface Props {
  title: string;
  name: string;
  save: (name: string) => Promise<Result<void>>;
  /** An icon alone. */
  small?: boolean;
}

export function RenameButton({ title, name, save, small }: Props): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const { busy, refusal, attempt, clear } = useRequest();
  const open = (): void => setTyped(name);

  function close(): void {
    clear();
    setTyped(null);
  }

  return (
    <>
      {small ? (
        <IconButton icon="pencil" label={title} onClick={open} />
      ) : (
        <Button icon="pencil" onClick={open}>
          <Trans>Rename</Trans>
        </Button>
      )}
      <Sheet open={typed !== null} title={title} onClose={close}>
        <form
          className="column"
          onSubmit={(event) => {
            event.preventDefault();
            if (typed === null || typed.trim() === name) close();
            else void attempt(() => save(typed), close);
          }}
        >
          <NameField
            takesFocus
            label={t`New name`}
            value={typed ?? ""}
            onChange={setTyped}
            problem={refusal && worded(refusal)}
          />
          <Button type="submit" variant="primary" aria-disabled={busy}>
            <Trans>Save</Trans>
          </Button>
        </form>
      </Sheet>
    </>
  );
}
