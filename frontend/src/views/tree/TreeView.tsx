import { useMemo, useRef, useState } from "preact/hooks";
import type { PhaseName, TreeReply } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { VerdictAndNotes } from "../../shared/critical/VerdictAndNotes";
import type { Figures, TreeNode } from "../../shared/nodes/node";
import type { ViewContext } from "../../shared/state/useResult";
import { useShortcuts } from "../../shared/state/useShortcuts";
import { useWidth } from "../../shared/state/useWidth";
import { DetailPane } from "../detail/DetailPane";
import { isFolded, isList } from "./arrange";
import { treeColumns, type Whole } from "./columns";
import { treeCsv } from "./csv";
import { EarlierWork } from "./EarlierWork";
import { FocusTrail } from "./FocusTrail";
import type { Forest } from "./forest";
import { layOutColumns } from "./layout";
import { SelectionBar } from "./SelectionBar";
import { StepSummary } from "./StepSummary";
import { Toolbar } from "./Toolbar";
import { TreeGrid } from "./TreeGrid";
import type { TreeModel } from "./useTree";

export interface TreeViewProps {
  context: ViewContext;
  reply: TreeReply;
  model: TreeModel;
}

function holdsARate(node: TreeNode): boolean {
  return node.figures.rate !== null || node.children.some(holdsARate);
}

/** All that can fill a column. Outside the modules, only parts have phases and a self time. */
function figuresInColumns({ modules, outside }: Forest): Figures[] {
  const parts = outside.children.flatMap((row) => (row.kind === "outside" ? row.parts : row) ?? []);
  return [...modules, ...parts].map((node) => node.figures);
}

function footerTitle(whole: Whole, phase: PhaseName | null): string {
  if (phase) return `All ${phase}`;
  return whole === "step" || whole === "range" ? `Whole ${whole}` : `All ${whole}`;
}

export function TreeView({ context, reply, model }: TreeViewProps) {
  const { tree, rangeOfTree, clock, selected, choices, update } = context;
  const hasFlops = useMemo(
    () => Boolean(tree.total.flops) || tree.modules.some((row) => row.forward.flops),
    [tree],
  );
  const { forest, footer } = model;
  const { earlier } = forest;
  const hasRates = useMemo(() => forest.modules.some(holdsARate), [forest]);
  const has = {
    flops: hasFlops,
    rates: hasRates,
    peak: choices.peakTflops !== null,
    list: isList(choices),
  };
  const whole = rangeOfTree ? "range" : footer.isStep ? "step" : (`${clock} time` as const);
  const figures = useMemo(() => figuresInColumns(forest), [forest]);
  const columns = treeColumns(figures, has, whole, choices.phase);
  const [pane, widthPx] = useWidth<HTMLDivElement>();
  const [showsAllColumns, setShowsAllColumns] = useState(false);
  const fitted = layOutColumns(columns, widthPx, model.sort ? [model.sort.by] : []);
  const layout = showsAllColumns
    ? layOutColumns(
        columns,
        widthPx,
        columns.map(({ id }) => id),
      )
    : fitted;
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
    g: model.toggleClasses,
    f: model.toggleFlat,
    r: () => update({ fold: !choices.fold }),
    i: () => update({ hidesDetails: !choices.hidesDetails }),
    Escape: () => (choices.search ? model.search("") : model.focus(undefined)),
    Backspace: model.focusOnParent,
    ArrowDown: enterGrid,
    ArrowUp: enterGrid,
    0: () => model.sortBy(null),
    ...Object.fromEntries(
      layout.shown.map((column, index) => [index + 1, () => model.sortBy(column.figure)]),
    ),
  });

  return (
    <>
      <StepSummary {...{ context, reply, model }} />
      <VerdictAndNotes
        context={context}
        verdict={tree.verdict}
        notes={isFolded(choices) ? [...reply.marks.folding_notes, ...tree.notes] : tree.notes}
      />
      <Toolbar
        {...{ model, choices, update, hasRates }}
        onLeaveSearch={() => grid.current?.focus()}
        csv={() =>
          treeCsv(
            earlier ? [...model.roots, earlier] : model.roots,
            footer,
            reply.csv_columns[clock],
            choices.phase,
          )
        }
        clock={clock}
      />
      <FocusTrail model={model} />
      <div class="tree-and-detail">
        <div ref={pane} class="tree">
          <TreeGrid
            {...{ grid, model, choices, layout }}
            footerTitle={footerTitle(whole, choices.phase)}
          />
          {earlier && <EarlierWork node={earlier} clock={clock} />}
        </div>
        {selected && !choices.hidesDetails && (
          <DetailPane context={context} node={selected} row={model.selected?.node} />
        )}
      </div>
      <SelectionBar model={model}>
        {fitted.surplus.length > 0 && (
          <Button
            label={`Also show ${fitted.surplus.map(({ title }) => title).join(", ")}`}
            isPressed={showsAllColumns}
            onClick={() => setShowsAllColumns(!showsAllColumns)}
          />
        )}
      </SelectionBar>
    </>
  );
}
