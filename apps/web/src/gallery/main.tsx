import "../ui/install.ts";
import type { ReactElement } from "react";
import { createRoot } from "react-dom/client";
import { activate, loadMessages } from "../i18n/catalogue.ts";
import { bestLanguage } from "../i18n/screen-language.ts";
import { Logo } from "../ui/pieces/Logo.tsx";
import "../room/frame/Frame.css";

type Scenes = Record<string, () => ReactElement>;

const asked = new URLSearchParams(location.search);
const lang = bestLanguage(asked.getAll("lang"));
document.documentElement.lang = lang;
await activate(lang);
await loadMessages();

const files = import.meta.glob<Scenes>("../**/*.scenes.tsx", { import: "default" });
// One broken file must not hide the other files' scenes.
const loaded = await Promise.allSettled(Object.values(files).map((load) => load()));
const scenes = new Map(
  loaded.flatMap((file) => (file.status === "fulfilled" ? Object.entries(file.value) : [])),
);
const faults = loaded.flatMap((file) => (file.status === "rejected" ? [String(file.reason)] : []));

function Contents(): ReactElement {
  return (
    <main className="page column">
      <h1>
        <Logo />
      </h1>
      {faults.map((fault) => (
        <p key={fault} className="bad">
          {fault}
        </p>
      ))}
      <ul className="paper">
        {[...scenes.keys()].sort().map((name) => (
          <li key={name}>
            <a href={`?scene=${encodeURIComponent(name)}&lang=${lang}`}>{name}</a>
          </li>
        ))}
      </ul>
    </main>
  );
}

const Scene = scenes.get(asked.get("scene") ?? "") ?? Contents;
const root = document.getElementById("root");
if (root) createRoot(root).render(<Scene />);
