import type { Page } from "playwright/test";

/** From now on all that this page sends is 300 ms late, and can be held up altogether. */
export async function slowLine(page: Page) {
  const wire = await page.evaluateHandle(() => {
    const state = { open: Promise.resolve(), release() {} };
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      // The sender uses its buffer again.
      const copy = structuredClone(data);
      state.open.then(() => setTimeout(() => send.call(this, copy), 300));
    };
    return state;
  });
  return {
    hold: () =>
      wire.evaluate((state) => {
        state.open = new Promise((open) => {
          state.release = open;
        });
      }),
    release: () => wire.evaluate((state) => state.release()),
  };
}
