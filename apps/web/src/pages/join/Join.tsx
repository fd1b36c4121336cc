import type { RoomFacts } from "@going-once/protocol";
import type { Result } from "@going-once/rules";
import { isolate } from "@going-once/rules";
import { t } from "@lingui/core/macro";
import { Plural, Trans } from "@lingui/react/macro";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { useRequest } from "../../api/request.ts";
import { api } from "../../api/site.ts";
import { once } from "../../device/once.ts";
import { myName, type Ticket } from "../../device/visits.ts";
import { listingOf } from "../../games/registry.ts";
import { worded } from "../../i18n/worded.ts";
import { RoomError } from "../../room/connection/RoomError.tsx";
import { Button } from "../../ui/controls/Button.tsx";
import { NameField } from "../../ui/controls/NameField.tsx";
import { CardPage } from "../../ui/layout/CardPage.tsx";
import { Loading } from "../../ui/layout/Loading.tsx";
import { StorageWarning } from "../../ui/layout/StorageWarning.tsx";
import "./Join.css";

interface Props {
  code: string;
  /** Why the last ticket stopped working. */
  rejection: string | null;
  onTicket: (ticket: Ticket) => void;
}

export function Join(props: Props): ReactElement {
  const [facts, setFacts] = useState<Result<RoomFacts> | null>(null);
  const fetchFacts = useCallback(() => void api.room(props.code).then(setFacts), [props.code]);
  useEffect(fetchFacts, [fetchFacts]);
  if (!facts) return <Loading />;
  return facts.ok ? (
    <JoinForm {...props} facts={facts.value} />
  ) : (
    <RoomError why={facts} onRetry={fetchFacts} />
  );
}

function JoinForm({ code, rejection, onTicket, facts }: Props & { facts: RoomFacts }): ReactElement {
  const [name, setName] = useState(myName.get);
  const [isBack, setBack] = useState(false);
  // Where names are picked, only somebody who is coming back has one to give.
  const asksName = !facts.picksNames || isBack;
  const { busy, refusal, attempt, clear } = useRequest();
  const isLocked = facts.locked || refusal?.code === "room-locked";
  const mayClaim =
    isLocked || isBack || refusal?.code === "name-taken" || refusal?.code === "still-connected";

  function enter(ticket: Ticket): void {
    if (!facts.picksNames) myName.set(name.trim());
    onTicket(ticket);
  }
  const join = (wish: "play" | "watch"): void =>
    void attempt(() => once(`join:${code}`, (key) => api.join(code, { name, wish, key })), enter);
  const claim = (): void =>
    void attempt(
      () => api.claim(code, name),
      ({ token, number }) => enter({ token, claim: number }),
    );

  const host = isolate(facts.host);
  const { players } = facts;
  return (
    <CardPage title={t`Join ${host}’s room`}>
      <p className="soft join-facts">
        {listingOf(facts.game).name} · <Plural value={players} one="# player" other="# players" />
        {!facts.hidesCode && ` · ${code}`}
      </p>
      {rejection && (
        <p className="well" role="alert">
          {rejection}
        </p>
      )}
      {facts.locked && (
        <p className="well">
          <Trans>This room is locked. Ask the host to unlock it, then join.</Trans>
        </p>
      )}
      {!facts.locked && facts.phase === "playing" && (
        <p className="well small">
          {facts.hasTeams
            ? t`A game is under way. You join the smallest team, if one has room.`
            : t`A game is under way. You can watch it now, and play in the next one.`}
        </p>
      )}
      <form
        className="column"
        onSubmit={(event) => {
          event.preventDefault();
          if (isBack) claim();
          else join("play");
        }}
      >
        {asksName ? (
          <NameField
            takesFocus
            value={name}
            problem={refusal && worded(refusal)}
            onChange={(typed) => {
              setName(typed);
              clear();
            }}
          />
        ) : (
          <p className={refusal ? "bad" : undefined} role="status">
            {refusal ? worded(refusal) : t`A name will be picked for you.`}
          </p>
        )}
        {!isBack && (
          <>
            <Button type="submit" variant="primary" large aria-disabled={busy}>
              <Trans>Join</Trans>
            </Button>
            <Button icon="eye" aria-disabled={busy} onClick={() => join("watch")}>
              <Trans>Just watch</Trans>
            </Button>
          </>
        )}
        {facts.picksNames && (
          <Button variant="quiet" onClick={() => setBack(!isBack)}>
            {isBack ? t`I am new here` : t`I already have a name here`}
          </Button>
        )}
        {refusal?.code === "still-connected" && (
          <p className="soft small">
            <Trans>If that is you, open the menu there and choose “Move to another device”.</Trans>
          </p>
        )}
        {mayClaim && asksName && (
          <Button icon="swap" aria-disabled={busy} onClick={claim}>
            <Trans>That’s me, on a new device</Trans>
          </Button>
        )}
      </form>
      <StorageWarning />
    </CardPage>
  );
}
