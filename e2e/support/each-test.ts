import { test } from "playwright/test";
import { everybodyLeaves } from "./people.ts";
import { startTestServer } from "./server.ts";
import { closeSessions } from "./sessions.ts";

/** Gives each test in the calling file a server of its own. */
export function serverForEachTest(): () => Awaited<ReturnType<typeof startTestServer>> {
  let server: Awaited<ReturnType<typeof startTestServer>>;
  test.beforeEach(async () => {
    server = await startTestServer();
  });
  test.afterEach(async ({ browser }) => {
    closeSessions();
    await everybodyLeaves(browser);
    await server.stop();
  });
  return () => server;
}
