// Imports point one way: apps to packages, packages to rules, rules to languages, and languages to nothing of ours.
const TESTS = "\\.test\\.tsx?$|/testing/";

const GAME = "^packages/[^/]+/src/(games/)?(letter-auction|hourglass)/";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    forbid("packages-import-no-app", { path: "^packages/" }, { path: "^(apps|e2e|bench|scripts)/" }),
    forbid(
      "apps-stay-apart",
      { path: "^apps/([^/]+)/" },
      { path: "^(apps|e2e|bench)/", pathNot: "^apps/$1/" },
    ),
    forbid("languages-import-nothing-of-ours", { path: "^languages/" }, { path: "^(apps|packages|e2e)/" }),
    forbid("rules-import-no-other-package", { path: "^packages/rules/" }, { path: "^packages/(?!rules/)" }),
    forbid(
      "rules-are-pure",
      { path: "^packages/rules/", pathNot: TESTS },
      { pathNot: "^packages/rules/|^languages/index\\.ts$|node_modules/(zod|@noble|@lingui)/" },
    ),
    forbid(
      "the-dictionary-stays-on-the-server",
      { path: "^(apps/web|packages/(client|protocol))/", pathNot: TESTS },
      { path: "^packages/(words|bots)/|^languages/.*(unfit|unfit-registry|sources)\\.ts$" },
    ),
    forbid(
      "the-server-knows-neither-game",
      { path: "^apps/server/src/", pathNot: `${TESTS}|/cli/` },
      { path: GAME },
    ),
    forbid(
      "the-room-knows-no-game",
      { path: "^packages/rules/src/(core|record|room)/", pathNot: TESTS },
      { path: GAME },
    ),
    forbid("screens-know-no-room", { path: "^apps/web/src/games/" }, { path: "^apps/web/src/room/" }),
    forbid(
      "colyseus-stays-in-its-folders",
      {
        path: "^(apps|packages)/",
        pathNot: `${TESTS}|^apps/server/src/colyseus/|^packages/client/src/socket\\.ts$`,
      },
      { path: "node_modules/(@colyseus/|colyseus/|colyseus\\.js/)" },
    ),
    forbid("tests-stay-out-of-the-product", { pathNot: `${TESTS}|\\.scenes\\.tsx$` }, { path: TESTS }),
    forbid("no-cycles", {}, { circular: true }),
    forbid("everything-resolves", {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default", "types"],
    },
  },
};
