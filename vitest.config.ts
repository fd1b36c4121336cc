import { configDefaults, defineConfig } from "vitest/config";
import { lingui } from "./apps/web/vite-lingui.ts";
import { missingPrograms } from "./scripts/cluster-programs.js";
import { testsLackingBrowsers } from "./scripts/other-browsers.js";

// `npm test` runs with `--mode quick`. Any other run is the full one.
export default defineConfig(({ mode }) => ({
  plugins: [lingui()],
  test: {
    include: [
      "{apps,packages}/*/{src,test}/**/*.test.{ts,tsx}",
      "languages/*.test.ts",
      "scripts/docs/*.test.ts",
      mode === "quick" ? "e2e/stored-data/**/*.test.ts" : "e2e/**/*.test.ts",
    ],
    // `npm run test:full` says when these are left out.
    exclude: [
      ...configDefaults.exclude,
      ...(missingPrograms().length > 0 ? ["e2e/cluster/**"] : []),
      ...testsLackingBrowsers(),
    ],
    // A test that is long by a count reads `inject("full")`, and takes a smaller count when it is false.
    provide: { full: mode !== "quick" },
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: "100%",
    // A limit for hangs only: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
}));
