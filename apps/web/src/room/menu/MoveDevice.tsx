import { accept, type Result } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useRef, useState } from "react";
import { useRequest } from "../../api/request.ts";
import { api } from "../../api/site.ts";
import { orReload } from "../../api/upgrade.ts";
import { copyLink } from "../../device/clipboard.ts";
import type { LinkedRecord } from "../../device/record/link.ts";
import { myBelongings } from "../../device/record/stored.ts";
import { worded } from "../../i18n/worded.ts";
import { Button } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Qr } from "../lobby/Qr.tsx";
import { useRoom } from "../state/context.ts";
import { toast } from "../toasts/toast.ts";
import "./MoveDevice.css";

/** The pass and the record go after the `#`, which a browser sends to no server. */
export function MoveDevice(): ReactElement {
  const { code, token, link } = useRoom();
  const [move, setMove] = useState<{ pass: string; record: LinkedRecord | null } | null>(null);
  const address = [`${link}#move=${move?.pass}`, move?.record?.text].filter(Boolean).join("&");
  const { busy, refusal, attempt } = useRequest();
  const field = useRef<HTMLInputElement>(null);
  async function prepare(): Promise<Result<typeof move>> {
    const { recordForLink } = await orReload(import("../../device/record/link.ts"));
    const given = await api.pass(code, token);
    return given.ok ? accept({ pass: given.value.pass, record: recordForLink(myBelongings()) }) : given;
  }
  return (
    <>
      <Button
        className="move-button"
        icon="swap"
        aria-disabled={busy}
        onClick={() => void attempt(prepare, setMove)}
      >
        <Trans>Move to another device</Trans>
      </Button>
      {refusal && (
        <p className="bad" role="alert">
          {worded(refusal)}
        </p>
      )}
      <Sheet open={move !== null} title={t`Move to another device`} onClose={() => setMove(null)}>
        <div className="move-device column">
          <p>
            <Trans>Scan this with your other device, or open the link on it.</Trans>{" "}
            {move?.record && <Trans>Your record and your streak go with you.</Trans>}
          </p>
          {move?.record?.hasEveryDay === false && (
            <p className="soft small">
              <Trans>
                The earliest of your daily results do not fit. To move them too, save a file from your record.
              </Trans>
            </p>
          )}
          <Qr link={address} label={t`QR code that moves your seat`} />
          <input ref={field} aria-label={t`Link that moves your seat`} readOnly value={address} />
          <Button icon="copy" onClick={() => void copyLink(field.current).then(toast)}>
            <Trans>Copy link</Trans>
          </Button>
          <p className="soft small">
            <Trans>
              It works once, and not for long. Whoever opens it becomes you, so show it to nobody else.
            </Trans>
          </p>
        </div>
      </Sheet>
    </>
  );
}
