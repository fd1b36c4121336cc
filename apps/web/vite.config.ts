import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./oldest-browsers.ts";
import { colyseus } from "./vite-colyseus.ts";
import { lingui } from "./vite-lingui.ts";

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
      // Expanding the macros is most of the build, which is no cause for a warning.
      checks: { pluginTimings: false },
    },
  },
}));
