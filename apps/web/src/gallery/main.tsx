import "../ui/install.ts";
import type { ReactElement } from "react";
import { createRoot } from "react-dom/client";
import { loadMessages, loadSiteMessages } from "../i18n/catalogue.ts";
import { Logo } from "../ui/pieces/Logo.tsx";
import "../room/frame/Frame.css";

type Scenes = Record<string, () => ReactElement>;

loadSiteMessages();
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
            <a href={`?scene=${encodeURIComponent(name)}`}>{name}</a>
          </li>
        ))}
      </ul>
    </main>
  );
}

const Scene = scenes.get(new URLSearchParams(location.search).get("scene") ?? "") ?? Contents;
const root = document.getElementById("root");
if (root) createRoot(root).render(<Scene />);
