import { useMemo, useRef } from "preact/hooks";
import type { TreeReply } from "../api/types";
import { FocusTrail } from "../components/FocusTrail";
import { Notes } from "../components/Notes";
import { SelectionBar } from "../components/SelectionBar";
import { StepSummary } from "../components/StepSummary";
import { Toolbar } from "../components/Toolbar";
import { TreeGrid } from "../components/TreeGrid";
import { columnsFor } from "../logic/columns";
import { toCsv } from "../logic/csv";
import { type Node, stepTime } from "../logic/nodes";
import type { Context } from "../state/useResult";
import { useShortcuts } from "../state/useShortcuts";
import type { TreeModel } from "../state/useTree";
import { DetailPane } from "./DetailPane";

interface Props {
  context: Context;
  reply: TreeReply;
  model: TreeModel;
}

function holdsARate(node: Node): boolean {
  return node.figures.rate !== null || node.children.some(holdsARate);
}

export function TreeView({ context, reply, model }: Props) {
  const { tree, clock, selected, view, update } = context;
  const hasFlops = useMemo(
    () => Boolean(tree.total.flops) || tree.modules.some((row) => row.forward.flops),
    [tree],
  );
  const hasRates = useMemo(() => model.modules.some(holdsARate), [model.modules]);
  const has = { flops: hasFlops, rates: hasRates, peak: view.peak !== null };
  const columns = columnsFor(model.modelFigures, has);
  const stepUs = stepTime(tree, clock);
  const grid = useRef<HTMLDivElement>(null);

  const enterGrid = () => {
    grid.current?.focus();
    if (!model.selected) model.select(model.rows[0]);
  };

  useShortcuts({
    "*": () => model.selected && model.setSubtreeOpen(model.selected, true),
    "-": () => model.selected && model.setSubtreeOpen(model.selected, false),
    e: () => model.setAllOpen(true),
    c: () => model.setAllOpen(false),
    g: () => update({ byClass: !view.byClass }),
    r: () => update({ fold: !view.fold }),
    i: () => update({ hidesDetails: !view.hidesDetails }),
    Escape: () => (view.search ? model.search("") : model.focus(undefined)),
    Backspace: model.focusOnParent,
    ArrowDown: enterGrid,
    ArrowUp: enterGrid,
    0: () => model.sortBy(null),
    ...Object.fromEntries(columns.map((it, index) => [index + 1, () => model.sortBy(it.figure)])),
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
        {...{ model, view, update, hasRates }}
        onLeaveSearch={() => grid.current?.focus()}
        csv={() => toCsv(model.roots, clock, stepUs)}
        clock={clock}
      />
      <FocusTrail model={model} />
      <div class="tree-and-detail">
        <div class="tree">
          <TreeGrid
            {...{ grid, model, view, columns, stepUs }}
            stepFlops={tree.total.flops && tree.total.flops / tree.steps.length}
          />
        </div>
        {selected && !view.hidesDetails && <DetailPane context={context} node={selected} />}
      </div>
      <SelectionBar model={model} />
    </>
  );
}
