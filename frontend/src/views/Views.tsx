/** The bar of views and the open one. They share the tree's selection. */

import { useMemo, useRef } from "preact/hooks";
import {
  type Clock,
  CLOCKS,
  type Listing,
  PHASES,
  type Recording,
  type TreeReply,
} from "../api/types";
import { isReport } from "../api/report";
import { Help } from "../components/Help";
import { MissingTime } from "../components/MissingTime";
import { ViewBar } from "../components/ViewBar";
import { printable } from "../logic/format";
import { hasTimes } from "../logic/nodes";
import { findSelected } from "../logic/selection";
import type { Context } from "../state/useResult";
import { useShortcuts } from "../state/useShortcuts";
import { useTree } from "../state/useTree";
import { type Page, PAGES, type Update, type View } from "../state/view";
import { CallsView } from "./CallsView";
import { DiffView } from "./DiffView";
import { FlameView } from "./FlameView";
import { KernelsView } from "./KernelsView";
import { MemoryView } from "./MemoryView";
import { OperatorsView } from "./OperatorsView";
import { OverviewView } from "./OverviewView";
import { RanksView } from "./RanksView";
import { TimelineView } from "./TimelineView";
import { TreeView } from "./TreeView";

const BESIDES_THE_TREE = {
  overview: OverviewView,
  ops: OperatorsView,
  kernels: KernelsView,
  calls: CallsView,
  memory: MemoryView,
  flame: FlameView,
  timeline: TimelineView,
  diff: DiffView,
  ranks: RanksView,
};

/** The others still have something to say of a module without times, such as its parameters. */
const OF_TIMES: readonly Page[] = ["overview", "ops", "kernels", "calls", "flame"];

interface Props {
  listing: Listing;
  recording: Recording;
  reply: TreeReply;
  clock: Clock;
  view: View;
  update: Update;
}

export function Views({ listing, recording, reply, clock, view: chosen, update }: Props) {
  const pages: readonly Page[] = isReport
    ? [...(listing.has_diff ? ["diff" as const] : []), "tree", "overview", "ops"]
    : PAGES;
  const view = isReport
    ? { ...chosen, phase: null, page: pages.includes(chosen.page) ? chosen.page : "tree" }
    : chosen;
  const { tree } = reply;
  const model = useTree(tree, clock, view, update);
  const selected = useMemo(
    () => findSelected(model.modules, model.outside, view, view.selected),
    [model.modules, model.roots, view.selected],
  );
  const context: Context = { listing, recording, tree, clock, selected, view, update };
  const help = useRef<HTMLDialogElement>(null);

  const phases = [null, ...PHASES.filter((it) => reply.phases.includes(it) || it === view.phase)];
  const after = <T,>(all: readonly T[], it: T, by: number) =>
    all.at((all.indexOf(it) + by) % all.length)!;
  const showHelp = () => help.current?.showModal();
  useShortcuts({
    "?": showHelp,
    "]": () => update({ page: after(pages, view.page, 1) }),
    "[": () => update({ page: after(pages, view.page, -1) }),
    p: () => !isReport && update({ phase: after(phases, view.phase, 1) }),
    u: () => update({ selected: "" }),
    d: () => tree.total.device_us !== null && update({ clock: after(CLOCKS, clock, 1) }),
  });

  const Other = view.page !== "tree" && BESIDES_THE_TREE[view.page];
  return (
    <>
      <ViewBar {...{ context, pages, phases }} onHelp={showHelp} />
      {selected && !hasTimes(selected) && OF_TIMES.includes(view.page) ? (
        <div class="notice">
          <h2>No times for {printable(selected.path)}</h2>
          <MissingTime context={context} node={selected} />
        </div>
      ) : Other ? (
        <Other context={context} />
      ) : (
        <TreeView {...{ context, reply, model }} />
      )}
      <Help dialog={help} page={view.page} />
    </>
  );
}
