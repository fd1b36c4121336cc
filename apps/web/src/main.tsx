import "./look/install.ts";
import { createRoot } from "react-dom/client";
import { App } from "./site/App.tsx";

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
