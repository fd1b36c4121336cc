import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import type { ReactElement } from "react";
import { api } from "../../api/site.ts";
import { ConfirmButton } from "../../ui/controls/ConfirmButton.tsx";
import { showRefusal, useRoom } from "../state/context.ts";

/** For a teacher. When it works, the server closes this page's connection as it does everyone's. */
export function DeleteRoom(): ReactElement | null {
  const { code, token, room, you, isHost } = useRoom();
  if (!isHost || !(room.isClass || room.history.some(({ teacher }) => teacher === you))) return null;

  async function remove(): Promise<void> {
    const deleted = await api.deleteRoom(code, token);
    if (!deleted.ok) showRefusal(deleted);
  }

  return (
    <div className="tools">
      <ConfirmButton
        label={t`Delete the room`}
        icon="close"
        question={t`Delete this room and its games?`}
        yes={t`Delete everything`}
        onConfirm={() => void remove()}
      >
        <Trans>
          Everyone is put out at once. Names, reports and reviews are deleted from the server, and cannot be
          brought back. Download any report that you want first.
        </Trans>
      </ConfirmButton>
    </div>
  );
}
