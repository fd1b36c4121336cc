import { type Browser, test as base } from "playwright/test";
import { startClockedServer } from "../servers/clocked-server.ts";
import { extrasLeave } from "./extras.ts";

type Server = Awaited<ReturnType<typeof startClockedServer>>;

async function serveOneTest(browser: Browser, use: (server: Server) => Promise<void>, options = {}) {
  const server = await startClockedServer(options);
  await use(server);
  extrasLeave();
  // Contexts that a test made outlive it.
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.stop();
}

/** Each test gets a server of its own. One that must act before a clock runs out takes `stillServer`. */
export const test = base.extend<{ server: Server; stillServer: Server }>({
  server: ({ browser }, use) => serveOneTest(browser, use),
  // No allowance refills while the clock stands still.
  stillServer: ({ browser }, use) => serveOneTest(browser, use, { speed: 0, limits: { commandsBurst: 1e6 } }),
});
