import { basename } from "node:path";
import { extractor } from "@lingui/cli/api";
import { defineConfig, type ExtractorType } from "@lingui/conf";
import { formatter } from "@lingui/format-po";
import { ENGLISH, languageIds } from "./languages/index.ts";

/** The rules and the server have no macros. Each keeps its English in a table, made by `defineMessages`. */
const messageTables: ExtractorType = {
  match: (file) => basename(file) === "messages.ts",
  async extract(file, _code, onMessage) {
    const { MESSAGES } = await import(file);
    for (const [id, message] of Object.entries<string>(MESSAGES.sources))
      onMessage({ id, message, origin: [file, 1] });
  },
};

// Line numbers would change with every edit. Only English says which files a message is from, for the build.
const withOrigins = formatter({ lineNumbers: false });
const bare = formatter({ origins: false });

export default defineConfig({
  sourceLocale: ENGLISH.id,
  locales: languageIds(),
  catalogs: [
    {
      path: "<rootDir>/languages/{locale}/messages",
      include: ["<rootDir>/apps/web/src", "<rootDir>/{apps,packages}/*/src/**/messages.ts"],
      exclude: ["**/*.{test,scenes}.{ts,tsx}", "**/testing/**"],
    },
  ],
  extractors: [messageTables, extractor],
  format: {
    ...withOrigins,
    serialize: (catalog, context) =>
      (context.locale === ENGLISH.id ? withOrigins : bare).serialize(catalog, context),
  },
  // The other orders have ties, which change places from one run to the next.
  orderBy: "messageId",
  // The macros call these: see apps/web/src/i18n/runtime.tsx.
  runtimeConfigModule: { i18n: ["#i18n", "i18n"], Trans: ["#i18n", "Trans"] },
});
