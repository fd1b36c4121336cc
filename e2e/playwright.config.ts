import { defineConfig } from "playwright/test";
import { findChromium } from "../scripts/chromium.js";

// Seeds the test servers' shuffles. Set it to anything else to play other deals.
process.env.DEALS ??= "1";

export default defineConfig({
  testMatch: "**/*.spec.ts",
  outputDir: "../test-results",
  // A limit for hangs only: whole games are played here, on machines of any speed.
  timeout: 600_000,
  expect: { timeout: 30_000 },
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  use: {
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--disable-background-networking",
        "--disable-component-update",
        // A name for this machine that browsers treat as insecure, like an address on a home network.
        "--host-resolver-rules=MAP home.test 127.0.0.1",
      ],
    },
  },
});
