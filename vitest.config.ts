import { configDefaults, defineConfig } from "vitest/config";
import { missingPrograms } from "./scripts/cluster-programs.js";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/src/**/*.test.{ts,tsx}", "e2e/**/*.test.ts"],
    // `npm test` says when these are left out.
    exclude: [...configDefaults.exclude, ...(missingPrograms().length > 0 ? ["e2e/cluster/**"] : [])],
    // A limit for hangs only: no test is about speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
