import { isolate } from "@going-once/rules";
import { type ChatLine, isInCrowd } from "@going-once/rules/room";
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { IconButton } from "../../ui/controls/Button.tsx";
import { Sheet } from "../../ui/controls/Sheet.tsx";
import { Switch } from "../../ui/controls/Switch.tsx";
import { play } from "../../ui/effects/sound.ts";
import { useRoom } from "../state/context.ts";
import { toast } from "../toasts/toast.ts";
import { ChatForm } from "./ChatForm.tsx";
import { textOf } from "./line-text.ts";
import { useMutes } from "./mutes.ts";
import { useNewLines } from "./new-lines.ts";
import { ReactionButtons } from "./Reactions.tsx";
import "./chat.css";

interface Props {
  open: boolean;
  onOpen: () => void;
  onClose: () => void;
}

/** The chat's button and its sheet. A half-typed line outlives the sheet. */
export function Chat({ open, onOpen, onClose }: Props): ReactElement {
  const { room, roster, you, person } = useRoom();
  const me = person(you);
  const isHushed = !room.switches.crowdTalk && me !== undefined && isInCrowd(me, roster.host, room.match);
  const mutes = useMutes();
  const [unread, setUnread] = useState(0);
  const [draft, setDraft] = useState("");

  useNewLines((line) => {
    const { by, name, text } = line;
    if (open || by === you || !mutes.hears(by)) return;
    if (by === null) return toast(textOf(line));
    setUnread((count) => count + 1);
    const speaker = isolate(name);
    toast(t`${speaker}: ${text}`, "chat");
    play("chat");
  });

  return (
    <div className="chat-button" data-unread={unread > 0 ? Math.min(unread, 99) : undefined}>
      {(room.switches.talk || !room.isClass) && (
        <IconButton
          icon="chat"
          label={unread > 0 ? t`Chat, ${unread} unread` : t`Chat`}
          onClick={() => {
            setUnread(0);
            onOpen();
          }}
        />
      )}
      <Sheet
        open={open}
        title={t`Chat`}
        onClose={onClose}
        footer={
          room.switches.talk && isHushed ? (
            <div className="chat-form">
              <ReactionButtons onReact={onClose} />
              <p className="soft">
                <Trans>The host has switched chat off for spectators.</Trans>
              </p>
            </div>
          ) : room.switches.talk ? (
            <ChatForm draft={draft} setDraft={setDraft} onReact={onClose} />
          ) : (
            <p className="soft">
              <Trans>The host has switched chat off.</Trans>
            </p>
          )
        }
      >
        <Switch label={t`Mute everyone`} checked={mutes.everyone} onChange={mutes.setEveryone} />
        <Lines lines={Object.values(room.chat).filter(({ by }) => mutes.hears(by))} />
      </Sheet>
    </div>
  );
}

function Lines({ lines }: { lines: readonly ChatLine[] }): ReactElement {
  const { you, pending } = useRoom();
  const log = useRef<HTMLDivElement>(null);
  const isAtEnd = useRef(true);
  const unsent = [...pending.flatMap((command) => (command.type === "chat" ? [command.text] : [])).entries()];
  useEffect(() => {
    if (isAtEnd.current) log.current?.scrollTo(0, log.current.scrollHeight);
  });
  return (
    <div
      ref={log}
      className="chat-lines"
      role="log"
      aria-label={t`Messages`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        isAtEnd.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {lines.length === 0 && (
        <p className="chat-notice">
          <Trans>Nothing has been said yet.</Trans>
        </p>
      )}
      {lines.map((line) =>
        line.by === null ? (
          <p key={line.id} className="chat-notice">
            {textOf(line)}
          </p>
        ) : (
          <p key={line.id} className="chat-line well" data-mine={line.by === you || undefined}>
            <b dir="auto">{line.name}</b> <bdi>{line.text}</bdi>
          </p>
        ),
      )}
      {unsent.map(([place, text]) => (
        <p key={`unsent ${place}`} className="chat-line well" data-mine aria-hidden="true">
          <b>
            <Trans>Sending…</Trans>
          </b>{" "}
          <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}
