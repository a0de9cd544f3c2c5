import type { ViewDefinition } from "../shared/definition";
import type { ViewName } from "../shared/state/choices";
import { callsView } from "../views/calls";
import { diffView } from "../views/diff";
import { flameView } from "../views/flame";
import { kernelsView } from "../views/kernels";
import { ledgerView } from "../views/ledger";
import { memoryView } from "../views/memory";
import { opsView } from "../views/ops";
import { overviewView } from "../views/overview";
import { ranksView } from "../views/ranks";
import { rooflineView } from "../views/roofline";
import { timelineView } from "../views/timeline";
import { treeView } from "../views/tree";
import type { TreeViewProps } from "../views/tree/TreeView";

/** Each is rendered with the tree's props, of which the others take only the context. */
type Definition = ViewDefinition<TreeViewProps>;

export const VIEWS: Record<ViewName, Definition> = {
  tree: treeView,
  overview: overviewView,
  ops: opsView,
  kernels: kernelsView,
  calls: callsView,
  memory: memoryView,
  roofline: rooflineView,
  flame: flameView,
  timeline: timelineView,
  diff: diffView,
  ranks: ranksView,
  ledger: ledgerView,
};
