import { render as mount, options } from "preact";
import { isReport } from "./api/report";
import { followTheme } from "./state/tensorboard";
import base from "./styles/base.css";
import charts from "./styles/charts.css";
import comparisons from "./styles/comparisons.css";
import controls from "./styles/controls.css";
import detail from "./styles/detail.css";
import grid from "./styles/grid.css";
import page from "./styles/page.css";
import tables from "./styles/tables.css";
import { App } from "./views/App";

// Effects bind the keys and start the requests. Preact would run them a frame after rendering, and
// until then a key would be lost or act on the view before, and old figures would not look busy.
options.requestAnimationFrame = (runEffects) => queueMicrotask(runEffects);

/** Called by TensorBoard inside the tab's iframe. */
export function render(): void {
  const style = document.createElement("style");
  style.textContent = [base, controls, page, grid, tables, charts, detail, comparisons].join("\n");
  document.head.append(style);
  document.title ||= "modtime";
  document.documentElement.lang = "en";
  window.frameElement?.setAttribute("title", "modtime");
  followTheme();
  mount(<App />, document.body.appendChild(document.createElement("main")));
}

if (isReport) render();
