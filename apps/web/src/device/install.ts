// Installing the site to a home screen.
import { useSyncExternalStore } from "react";

let offer: (() => void) | null = null;
const watchers = new Set<() => void>();

function setOffer(next: typeof offer): void {
  offer = next;
  for (const watcher of watchers) watcher();
}

/** Chromium offers once, on whichever page is open. Holding the offer also keeps its banner off a game. */
export function holdInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    setOffer(() => {
      setOffer(null);
      if ("prompt" in event && typeof event.prompt === "function") event.prompt();
    });
  });
  addEventListener("appinstalled", () => setOffer(null));
}

function subscribe(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Opens the browser's own question. Null where it makes no offer, or the site is installed. */
export function useInstallOffer(): typeof offer {
  return useSyncExternalStore(subscribe, () => offer);
}

/** An iPhone or iPad installs from its Share menu. Only Apple's browsers have `standalone`, and a Mac has no touch. */
export function installsByHand(): boolean {
  return "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
}
