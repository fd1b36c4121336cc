// Lingui's part of the build: it expands the macros, and compiles the message catalogue.
import { fileURLToPath } from "node:url";
import macros from "@lingui/babel-plugin-lingui-macro";
import { createCompilationErrorMessage, createCompiledCatalog, getCatalogs } from "@lingui/cli/api";
import { getConfig } from "@lingui/conf";
import type { Plugin } from "vite";
import babel from "vite-plugin-babel";

const config = getConfig({ configPath: fileURLToPath(new URL("../../lingui.config.ts", import.meta.url)) });

const CATALOGUE = /^(?<file>.*\/(?<locale>[^/]+)\/messages\.po)\?(?<part>[\w-]+)$/;

/** The parts of the catalogue, by the files whose text they hold. The first match counts, and the rest is `site`. */
const PARTS: readonly (readonly [part: string, files: RegExp])[] = [
  ["site", /\/web\/src\/games\/[^/]+\/listing\.tsx/],
  ["deal", /\/web\/src\/(games\/shared\/deals\/|pages\/(deal\/|home\/Daily(Days|Calendar)))/],
  ["server", /\/server\/src\/http\/previews\//],
  ["demo", /\/web\/src\/pages\/home\/demo\//],
  [
    "record",
    /\/web\/src\/(device\/record\/|pages\/(record\/|join\/MoveHere|home\/InstallSteps)|games\/ladder\/(?!RivalButton|levels))/,
  ],
  ["review", /\/web\/src\/(pages|games\/[^/]+)\/review\/|\/rules\/src\/record\/messages\.ts/],
  ["show", /\/web\/src\/(room\/(tally|tv|finale)|games\/[^/]+\/show)\//],
  ["show", /\/web\/src\/room\/teams\/TeamRoll/],
  ["show", /\/web\/src\/games\/letter-auction\/meanings\//],
  ["crowd", /\/web\/src\/(room|games\/[^/]+)\/crowd\/|\/rules\/src\/crowd\/messages\.ts/],
  ["remarks", /\/web\/src\/games\/letter-auction\/remarks\//],
  ["letter-rules", /\/web\/src\/games\/letter-auction\/lobby\//],
  ["letter-desk", /\/web\/src\/games\/letter-auction\/desk\/(?!next-step|PaceButton)/],
  ["letter-auction", /\/web\/src\/games\/letter-auction\//],
  ["hourglass", /\/web\/src\/games\/hourglass\//],
  [
    "match",
    /\/web\/src\/(games\/shared\/|room\/briefing\/|room\/teams\/TeamBar|room\/match\/(Pausable|Introduction))/,
  ],
  // Shown only by scripts that come through `withMessages`.
  ["report", /\/web\/src\/room\/report\/(?!ReportButton)/],
  ["later", /\/web\/src\/room\/(connection\/AwaitingHost|menu\/(HostTools|DeleteRoom)|people\/PersonTools)/],
  [
    "later",
    /\/web\/src\/(room\/(switches\/|teams\/|menu\/|people\/(People\.|Claims|Rename|SeatChooser|GavelChooser)|lobby\/(AudienceTools|ClassLobby))|pages\/home\/ClassForm)/,
  ],
  [
    "later",
    /\/web\/src\/room\/lobby\/(WordListForm|ListPreview|SavedLists)|\/words\/src\/list\/messages\.ts/,
  ],
];

const partOf = (path: string): string => PARTS.find(([, files]) => files.test(path))?.[0] ?? "site";

/** The site's part says how to fetch its language's others, so that no page lists every language's. */
function otherParts(): string {
  const names = new Set(PARTS.map(([part]) => part).filter((part) => part !== "site" && part !== "server"));
  const loaders = [...names].map((part) => `"${part}": () => import("./messages.po?${part}")`);
  return `\nexport const parts = { ${loaders.join(", ")} };`;
}

/**
 * `messages.po?hourglass` is that part's messages, less those that the site has already. One that is not
 * translated is in English.
 * Lingui's own plugin compiles a catalogue whole, which would put every screen's text on the first page.
 */
const catalogue: Plugin = {
  name: "message-catalogue",
  config: () => ({ optimizeDeps: { exclude: ["@lingui/core/macro", "@lingui/react/macro"] } }),
  async load(id) {
    const { file, locale, part } = CATALOGUE.exec(id)?.groups ?? {};
    if (!file || !locale || !part) return null;
    this.addWatchFile(file);
    const [catalog] = await getCatalogs(config);
    const [english, translated] = await Promise.all([
      catalog?.read(config.sourceLocale ?? locale),
      catalog?.read(locale),
    ]);
    const messages = Object.entries(english ?? {}).flatMap(([key, { origin = [], translation, message }]) => {
      const parts = origin.map(([path]) => partOf(path));
      const isInPart = parts.includes("site") ? part === "site" : parts.includes(part);
      return isInPart ? [[key, translated?.[key]?.translation || translation || message]] : [];
    });
    const { source, errors } = createCompiledCatalog(locale, Object.fromEntries(messages), {
      namespace: "es",
    });
    if (errors.length > 0) this.error(createCompilationErrorMessage(locale, errors));
    return { code: part === "site" ? source + otherParts() : source, moduleType: "js" };
  },
};

/** The server words link previews from messages.json: every language's translations of the tables of messages. */
const forServer: Plugin = {
  name: "server-messages",
  async generateBundle() {
    const [catalog] = await getCatalogs(config);
    const all = (await catalog?.readAll()) ?? {};
    const keys = Object.entries(all[config.sourceLocale ?? ""] ?? {}).flatMap(([key, { origin = [] }]) =>
      origin.some(([path]) => /\/(server\/src\/http|rules\/src\/games)\//.test(path)) ? [key] : [],
    );
    const translations = Object.entries(all).map(([locale, messages]) => [
      locale,
      Object.fromEntries(keys.map((key) => [key, messages[key]?.translation || undefined])),
    ]);
    const source = JSON.stringify(Object.fromEntries(translations));
    this.emitFile({ type: "asset", fileName: "messages.json", source });
  },
};

export function lingui(): Plugin[] {
  const expandMacros = babel({
    include: /\/apps\/web\/src\/.*\.tsx?$/,
    babelConfig: {
      configFile: false,
      sourceMaps: true,
      parserOpts: { plugins: ["typescript", "jsx"] },
      plugins: [[macros, { linguiConfig: config }]],
    },
  });
  return [expandMacros, catalogue, forServer];
}
