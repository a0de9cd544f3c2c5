import { PhaseBar } from "../../shared/charts/PhaseBar";
import { Icon } from "../../shared/components/Icon";
import { Quantity } from "../../shared/components/Quantity";
import {
  duration,
  flops,
  meanCalls,
  percentage,
  printable,
  shortCount,
  timeText,
} from "../../shared/format";
import { isCode, isPart, type TreeNode } from "../../shared/nodes/node";
import { roofShareText } from "../../shared/nodes/roof";
import type { TreeColumn } from "./columns";
import type { VisibleRow } from "./expansion";
import { outsideSegments, phaseSegments } from "./segments";
import type { TreeModel } from "./useTree";

export const ROW_HEIGHT_PX = 28;

const RANGE_HINT =
  "The rest of what this range calls is in other rows. Select the range to see all of it.";
const STANDS_OUT_HINT =
  "It took much longer than its repeats, so it is not in their sum. Only the slow modules inside it are listed; unfold to see all.";

/** What 100% stands for in each kind of column. */
export interface Scale {
  wholeUs: number;
  criticalUs: number | null;
  phaseUs: number;
  selfUs: number;
  peakFlopsPerSecond: number;
}

interface Props {
  row: VisibleRow;
  index: number;
  columns: TreeColumn[];
  scale: Scale;
  query: string;
  model: TreeModel;
}

export function GridRow({ row, index, columns, scale, query, model }: Props) {
  const { node } = row;
  const hasChildren = node.children.length > 0;
  const toggle = (event: MouseEvent) => {
    event.stopPropagation();
    if (!hasChildren) model.select(row);
    else if (event.altKey || event.shiftKey) model.setSubtreeOpen(row, !row.isOpen);
    else model.setOpen(row, !row.isOpen);
  };
  const neverRan = node.isBlank;
  // The reason takes the place of every column before the parameters.
  const parameters = columns.findIndex((column) => column.id === "parameters");
  const kept = neverRan ? columns.slice(parameters < 0 ? columns.length : parameters) : columns;

  return (
    <div
      role="row"
      id={`row-${index}`}
      class={`row kind-${node.kind}${neverRan ? " never-ran" : ""}`}
      style={{ top: `${index * ROW_HEIGHT_PX}px`, "--depth": row.level - 1 }}
      aria-rowindex={index + 2}
      aria-level={row.level}
      aria-posinset={row.position}
      aria-setsize={row.siblings}
      aria-expanded={hasChildren ? row.isOpen : undefined}
      aria-selected={row === model.selected}
      onClick={() => model.select(row)}
      onDblClick={toggle}
    >
      <div role="gridcell" class="cell name" title={printable(node.path)}>
        <span class="twisty" onClick={toggle} onDblClick={(event) => event.stopPropagation()}>
          {hasChildren && <Icon name="chevron" />}
        </span>
        {isCode(node) && <span class="kind">{node.kind === "range" ? "range" : "fn"}</span>}
        <span class={node.isListed || node.whole ? "label path" : "label"}>
          <bdi>
            <Highlighted text={node.label} query={query} />
          </bdi>
        </span>
        {node.className && !node.isNamedAfterClass && row.parent?.node.kind !== "class" && (
          <span class="class-name">
            <Highlighted text={node.className} query={query} />
          </span>
        )}
        {node.whole && (
          <span class="rest" title="What is in no range or function">
            rest of {timeText(node.whole.total!)}
          </span>
        )}
        {node.kind === "range" && (
          <span class="class-name" title={RANGE_HINT}>
            {node.outsideRow ?? "own code"} only
          </span>
        )}
        {node.isShared && (
          <span class="class-name" title="This module is used in several places. Each has a row.">
            (shared)
          </span>
        )}
        {node.count !== undefined && <span class="count">×{node.count}</span>}
        {node.standsOut && (
          <span class="stands-out" title={STANDS_OUT_HINT}>
            slower
          </span>
        )}
      </div>
      {neverRan && (
        <div
          role="gridcell"
          class="cell reason spanning"
          aria-colspan={columns.length - kept.length}
          style={{ gridColumn: `span ${columns.length - kept.length}` }}
        >
          {node.reasons.forward}
        </div>
      )}
      {kept.map((column) =>
        neverRan && column.id !== "parameters" ? (
          <div key={column.id} role="gridcell" class="cell" />
        ) : (
          <Cell key={column.id} node={node} column={column} scale={scale} />
        ),
      )}
    </div>
  );
}

function Cell({
  node,
  column: { id, figure },
  scale,
}: {
  node: TreeNode;
  column: TreeColumn;
  scale: Scale;
}) {
  const value = node.figures[figure];
  const reason = node.reasons[id];
  const isOfFlops = ["flops", "rate", "covered", "roof", "headroom"].includes(figure);
  // A module with nothing to count has no figure, which is not the same as an unknown one.
  if (isOfFlops && (id === "flops" ? value === 0 : value === null))
    return <div role="gridcell" class="cell" />;
  if (reason || value === null) {
    const applies = id === "critical" || !(node.kind === "outside" || isPart(node));
    return (
      <div role="gridcell" class={`cell reason ${id}`}>
        {reason ?? (applies ? "unknown" : "")}
      </div>
    );
  }
  return (
    <div role="gridcell" class={`cell ${id}`}>
      <CellContent {...{ node, id, value, scale }} />
    </div>
  );
}

function CellContent(props: { node: TreeNode; id: TreeColumn["id"]; value: number; scale: Scale }) {
  const { node, id, value, scale } = props;
  switch (id) {
    case "calls":
      return <>{meanCalls(value)}</>;
    case "parameters":
      return <Quantity amount={shortCount(value)} />;
    case "flops":
    case "rate":
      return <Quantity amount={flops(value)} />;
    case "covered":
      return <>{percentage(value, 100)}</>;
    case "utilisation":
      return <>{percentage(value, scale.peakFlopsPerSecond)}</>;
    case "roof":
      return <>{roofShareText(node.roofShare!)}</>;
    case "total":
    case "headroom":
      return <Quantity amount={duration(value)} />;
    case "critical":
      return (
        <>
          <span class="held" style={{ "--share": value / (scale.criticalUs || 1) }} />
          <Quantity amount={duration(value)} />
        </>
      );
    case "share": {
      const segments =
        node.kind === "outside" ? outsideSegments(node) : phaseSegments(node.figures);
      return (
        <>
          <span class="percentage">{percentage(value, scale.wholeUs)}</span>
          <PhaseBar segments={segments} wholeUs={scale.wholeUs} />
        </>
      );
    }
    default: {
      const fullUs = id === "self" ? scale.selfUs : scale.phaseUs;
      return (
        <>
          <Quantity amount={duration(value)} />
          {value > 0 && <span class="fill" style={{ "--share": value / fullUs }} />}
        </>
      );
    }
  }
}

function Highlighted({ text, query }: { text: string; query: string }) {
  const shown = printable(text);
  const needle = [query, query.split(".").at(-1)!].find(
    (candidate) => candidate && shown.toLowerCase().includes(candidate),
  );
  if (!needle) return <>{shown}</>;
  const start = shown.toLowerCase().lastIndexOf(needle);
  const end = start + needle.length;
  return (
    <>
      {shown.slice(0, start)}
      <mark>{shown.slice(start, end)}</mark>
      {shown.slice(end)}
    </>
  );
}
