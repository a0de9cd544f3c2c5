import charts from "../shared/charts/charts.css";
import base from "../shared/styles/base.css";
import controls from "../shared/styles/controls.css";
import page from "../shared/styles/page.css";
import table from "../shared/table/table.css";
import allocations from "../views/allocations/allocations.css";
import detail from "../views/detail/detail.css";
import diff from "../views/diff/diff.css";
import findings from "../views/findings/findings.css";
import kernels from "../views/kernels/kernels.css";
import ledger from "../views/ledger/ledger.css";
import memory from "../views/memory/memory.css";
import overview from "../views/overview/overview.css";
import ranks from "../views/ranks/ranks.css";
import roofline from "../views/roofline/roofline.css";
import timeline from "../views/timeline/timeline.css";
import grid from "../views/tree/grid.css";
import tree from "../views/tree/tree.css";
import app from "./app.css";

/** The shared sheets come first, so that a view can override them. */
export const STYLES = [
  base,
  controls,
  page,
  table,
  charts,
  app,
  allocations,
  detail,
  diff,
  findings,
  kernels,
  ledger,
  memory,
  overview,
  ranks,
  roofline,
  timeline,
  grid,
  tree,
].join("\n");
