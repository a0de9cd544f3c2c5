import { useRef } from "preact/hooks";
import type { Clock, TreeReply } from "../api/types";
import { FocusTrail } from "../components/FocusTrail";
import { Help } from "../components/Help";
import { Notes } from "../components/Notes";
import { SelectionBar } from "../components/SelectionBar";
import { StepSummary } from "../components/StepSummary";
import { Toolbar } from "../components/Toolbar";
import { TreeGrid } from "../components/TreeGrid";
import { columnsFor } from "../logic/columns";
import { toCsv } from "../logic/csv";
import { stepTime } from "../logic/nodes";
import { useKeys } from "../state/tensorboard";
import { useTree } from "../state/useTree";
import type { Update, View } from "../state/view";

interface Props {
  reply: TreeReply;
  clock: Clock;
  view: View;
  update: Update;
}

export function TreeView({ reply, clock, view, update }: Props) {
  const { tree } = reply;
  const model = useTree(tree, clock, view, update);
  const columns = columnsFor(model.modelFigures);
  const stepUs = stepTime(tree, clock);
  const grid = useRef<HTMLDivElement>(null);
  const searchBox = useRef<HTMLInputElement>(null);
  const help = useRef<HTMLDialogElement>(null);

  const exportCsv = () => download(`modtime-${clock}.csv`, toCsv(model.roots, clock, stepUs));
  const showHelp = () => help.current?.showModal();
  const enterGrid = () => {
    grid.current?.focus();
    if (!model.selected) model.select(model.rows[0]);
  };

  const shortcuts: Record<string, () => unknown> = {
    "/": () => (searchBox.current?.focus(), searchBox.current?.select()),
    "?": showHelp,
    "*": () => model.selected && model.setSubtreeOpen(model.selected, true),
    "-": () => model.selected && model.setSubtreeOpen(model.selected, false),
    e: () => model.setAllOpen(true),
    c: () => model.setAllOpen(false),
    g: () => update({ byClass: !view.byClass }),
    r: () => update({ fold: !view.fold }),
    d: () =>
      tree.total.device_us !== null && update({ clock: clock === "host" ? "device" : "host" }),
    x: exportCsv,
    Escape: () => (view.search ? model.search("") : model.focus(undefined)),
    Backspace: model.focusOnParent,
    ArrowDown: enterGrid,
    ArrowUp: enterGrid,
    0: () => model.sortBy(null),
    ...Object.fromEntries(columns.map((it, index) => [index + 1, () => model.sortBy(it.figure)])),
  };
  useKeys((event) => {
    const isTaken = (event.target as Element).closest("input, select, dialog");
    if (isTaken || document.querySelector(":popover-open, dialog[open]")) return;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const action = shortcuts[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  return (
    <>
      <StepSummary
        reply={reply}
        clock={clock}
        modules={model.modelFigures}
        outside={model.outside}
      />
      <Notes notes={tree.notes} />
      <Toolbar
        {...{ model, view, update, searchBox }}
        onLeaveSearch={() => grid.current?.focus()}
        onExport={exportCsv}
        onHelp={showHelp}
      />
      <FocusTrail model={model} />
      <TreeGrid {...{ grid, model, view, columns, stepUs }} />
      <SelectionBar model={model} />
      <Help dialog={help} />
    </>
  );
}

function download(name: string, csv: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
