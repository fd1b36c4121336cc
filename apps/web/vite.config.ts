import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";
import { colyseus } from "./vite-colyseus.ts";
import { lingui } from "./vite-lingui.ts";

/**
 * Each small file that two screens share would be a script of its own, with more overhead than code.
 * These go together, with whatever they import that an earlier group has not taken.
 */
const SHARED: Readonly<Record<string, readonly RegExp[]>> = {
  kit: [
    /\/web\/src\/ui\/(controls|icons|pieces|effects\/(motion|music|CountUp))/,
    /\/web\/src\/(device\/(clipboard|seed-hashes|stored-state)|games\/shared\/(Coach|events|names|now))\./,
    /\/rules\/src\/(core\/(game|participants|schemas)|record\/seat-history|room\/model\/defaults|games\/letter-auction\/model\/score)\.ts/,
  ],
  "room-kit": [
    /\/web\/src\/room\/.*\/(context|drafts|lesson|StartBar|Reactions|ReportButton|Chooser|Wish)\.ts/,
  ],
  "letter-auction-rules": [
    /\/rules\/src\/games\/letter-auction\/(team-play|awaits|words\/words|auction\/lot|model\/options)\.ts/,
  ],
};

const groups = Object.entries(SHARED).map(([name, patterns]) => ({
  name,
  test: (id: string) => patterns.some((files) => files.test(id.replaceAll("\\", "/"))),
}));

export default defineConfig(({ mode }) => ({
  plugins: [lingui(), react(), colyseus()],
  // The site may live under a sub-path: the server says where with <base href>.
  base: "./",
  // In development, the API and the rooms' sockets go on to a server on the usual port.
  server: {
    proxy: {
      "/api": { target: "http://localhost:2567" },
      "^/[\\w-]+/[\\w-]+\\?sessionId=": { target: "ws://localhost:2567", ws: true },
    },
  },
  build: {
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The Content-Security-Policy refuses data: URIs.
    assetsInlineLimit: 0,
    rolldownOptions: {
      // Only the tests build the gallery, and into a folder of their own.
      input: mode === "gallery" ? "gallery.html" : "index.html",
      // The gallery awaits its scenes at the top level, and would wait for ever if they imported its script.
      output:
        mode === "gallery"
          ? {}
          : { codeSplitting: { groups: [{ name: "site", tags: ["$initial"] }, ...groups] } },
      // Expanding the macros is most of the build, which is no cause for a warning.
      checks: { pluginTimings: false },
    },
  },
}));
