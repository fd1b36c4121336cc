import { type RefObject, useLayoutEffect, useRef } from "react";

/** When the focused card or button is taken away, focus moves to the tray instead of off the table. */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  const focused = useRef<Element | null>(null);
  // Read while rendering, which is the last moment before the element goes.
  focused.current = root.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    if (focused.current?.isConnected === false && document.activeElement === document.body) {
      const tray = root.current?.querySelector<HTMLElement>(".hg-tray");
      (tray?.querySelector("button") ?? tray)?.focus();
    }
  });
}
