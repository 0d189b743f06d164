import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import "@fontsource-variable/bricolage-grotesque/wght.css";
import "./ui/base.css";
import { App } from "./App";
import { Crashed } from "./ui/Crashed";
import { loadSettings } from "./settings";

const root = createRoot(document.getElementById("root")!);

loadSettings().then(
  () =>
    root.render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  () => root.render(<Crashed />),
);
