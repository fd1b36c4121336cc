import "./ui/install.ts";
import { createRoot } from "react-dom/client";
import { i18n } from "#i18n";
import { orReload } from "./api/upgrade.ts";
import { App } from "./app/App.tsx";
import { holdInstallOffer } from "./device/install.ts";
import { activate } from "./i18n/catalogue.ts";
import { screenLanguage } from "./i18n/screen-language.ts";

async function start(root: HTMLElement): Promise<void> {
  if (!("toSorted" in Array.prototype)) await orReload(import("./app/polyfills.ts"));
  const page = createRoot(root);
  // Drawn afresh and not reloaded, since a browser that blocks storage would lose its seat.
  async function show(): Promise<void> {
    await orReload(activate(screenLanguage.get()));
    document.documentElement.lang = i18n.locale;
    page.render(<App key={i18n.locale} />);
  }
  screenLanguage.subscribe(show);
  await show();
}

holdInstallOffer();
// In a browser that is too old, browser-check.js has taken it away.
const root = document.getElementById("root");
if (root) void start(root);
