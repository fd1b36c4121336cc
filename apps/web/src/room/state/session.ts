import { Session, type Snapshot } from "@going-once/client";
import { useEffect, useState, useSyncExternalStore } from "react";
import { api } from "../../api/site.ts";
import { isOutOfDate, reloadOnce } from "../../api/upgrade.ts";

/** How long a reload waits for unanswered moves to get through. */
const RELOAD_GRACE_MS = 3000;
const INVITE_CHECK_MS = 4000;

/** Connects for as long as the component is mounted. Give it a new key for a new token. */
export function useSession(code: string, token: string): [Session, Snapshot] {
  const [session] = useState(() => new Session({ api, code, token, roster: "short" }));
  const snapshot = useSyncExternalStore(session.subscribe, () => session.snapshot);

  useEffect(() => {
    const unmounted = new AbortController();
    const wake = (): void => session.wake();
    for (const event of ["online", "offline", "pageshow", "visibilitychange"]) {
      addEventListener(event, wake, { signal: unmounted.signal });
    }
    session.open();
    return () => {
      unmounted.abort();
      session.close();
    };
  }, [session]);

  // A tunnel opens or drops, the host picks another address, or the server's laptop changes network.
  const mayLinkChange = snapshot.status === "online" && snapshot.invite?.mayChange;
  useEffect(() => {
    if (!mayLinkChange) return;
    const timer = setInterval(() => document.hidden || session.refreshInvite(), INVITE_CHECK_MS);
    return () => clearInterval(timer);
  }, [session, mayLinkChange]);

  const { build } = snapshot;
  const isSettled = snapshot.pending.length === 0;
  useEffect(() => {
    if (!isOutOfDate(build)) return;
    const timer = setTimeout(() => reloadOnce(`build:${build}`), isSettled ? 0 : RELOAD_GRACE_MS);
    return () => clearTimeout(timer);
  }, [build, isSettled]);

  return [session, snapshot];
}
