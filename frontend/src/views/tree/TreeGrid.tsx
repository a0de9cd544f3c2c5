/** An ARIA treegrid that draws only the rows in sight. The grid itself holds the keyboard focus. */

import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { PHASE_NAME_VALUES } from "../../generated/wire";
import { Quantity } from "../../shared/components/Quantity";
import { duration, flops, percentage } from "../../shared/format";
import type { TreeNode } from "../../shared/nodes/node";
import type { Choices } from "../../shared/state/choices";
import type { TreeColumn } from "./columns";
import type { Footer } from "./footer";
import { visit } from "./forest";
import { GridHeader } from "./GridHeader";
import { GridRow, ROW_HEIGHT_PX, type Scale } from "./GridRow";
import type { ColumnLayout } from "./layout";
import type { TreeModel } from "./useTree";

const SPARE_ROWS = 12;
/** The header and the total, which stay in place. */
const PINNED_PX = 2 * 32;

interface Props {
  grid: RefObject<HTMLDivElement | null>;
  model: TreeModel;
  choices: Choices;
  layout: ColumnLayout;
  /** What the last row calls the sum of all others. */
  footerTitle: string;
}

export function TreeGrid({ grid, model, choices, layout, footerTitle }: Props) {
  const columns = layout.shown;
  const { rows, selectedIndex, footer } = model;
  const [viewport, setViewport] = useState({ first: 0, count: 0 });
  const scale = useMemo(
    () => scaleOf(model.roots, footer, 1e12 * (choices.peakTflops ?? 0)),
    [model.roots, footer, choices.peakTflops],
  );
  const deepest = useMemo(
    () => rows.reduce((most, row) => Math.max(most, row.level - 1), 1),
    [rows],
  );

  const measure = () => {
    const first = Math.floor(grid.current!.scrollTop / ROW_HEIGHT_PX);
    const count = Math.floor((grid.current!.clientHeight - PINNED_PX) / ROW_HEIGHT_PX);
    setViewport((old) => (old.first === first && old.count === count ? old : { first, count }));
  };
  const revealed = useRef({ index: -1, scrollTop: 0 });
  const reveal = (index: number) => {
    const [element, top] = [grid.current!, index * ROW_HEIGHT_PX];
    const least = top + ROW_HEIGHT_PX + PINNED_PX - element.clientHeight;
    if (index >= 0) element.scrollTop = Math.min(top, Math.max(least, element.scrollTop));
    revealed.current = { index, scrollTop: element.scrollTop };
  };
  useLayoutEffect(() => {
    // Selecting a row can make the bar below taller, which must not cover that row.
    const observer = new ResizeObserver(() => {
      if (grid.current!.scrollTop === revealed.current.scrollTop) reveal(revealed.current.index);
      measure();
    });
    observer.observe(grid.current!);
    // After a key switches views, nothing has the focus. The grid takes it, so that its keys work.
    if (document.hasFocus() && document.activeElement === document.body) grid.current!.focus();
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (selectedIndex < 0) grid.current!.scrollTop = 0;
  }, [choices.search, choices.focus, choices.byClass, choices.flat]);
  const before = useRef(choices);
  useLayoutEffect(() => {
    const { phase, arrivals } = before.current;
    before.current = choices;
    // Another phase sorts and opens the rows anew, and is chosen to see what is slowest in it.
    const choseAPhase = choices.phase !== phase && choices.arrivals === arrivals;
    if (choseAPhase && (model.sort || !choices.selected)) {
      grid.current!.scrollTop = 0;
      const isSlowest = rows.map(({ node }) => model.slowest.includes(node.key));
      reveal(isSlowest.lastIndexOf(true));
    } else reveal(selectedIndex);
    measure();
  }, [selectedIndex, choices.selected, choices.arrivals, choices.phase]);

  const start = Math.max(Math.min(viewport.first, rows.length - viewport.count) - SPARE_ROWS, 0);
  const end = Math.min(start + viewport.count + 2 * SPARE_ROWS, rows.length);
  const drawn = Array.from({ length: end - start }, (_, offset) => start + offset);
  // The active descendant has to exist, even when it is scrolled out of sight.
  if (selectedIndex >= end) drawn.push(selectedIndex);
  if (selectedIndex >= 0 && selectedIndex < start) drawn.unshift(selectedIndex);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== grid.current || event.altKey || event.metaKey) return;
    const action = keyActions(model, Math.max(viewport.count - 1, 1))[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  };

  return (
    <div
      ref={grid}
      role="treegrid"
      class={layout.hasBars ? "grid" : "grid tight"}
      data-phase={choices.phase}
      tabIndex={0}
      aria-label="Modules"
      aria-rowcount={rows.length + 2}
      aria-activedescendant={selectedIndex >= 0 ? `row-${selectedIndex}` : undefined}
      style={{
        "--columns": layout.template,
        "--deepest": deepest,
        "--row-height": `${ROW_HEIGHT_PX}px`,
      }}
      onScroll={measure}
      onKeyDown={onKeyDown}
    >
      <GridHeader columns={columns} sort={model.sort} onSort={model.sortBy} />
      <div role="rowgroup" class="body" style={{ height: `${rows.length * ROW_HEIGHT_PX}px` }}>
        {drawn.map((index) => (
          <GridRow
            key={rows[index]!.node.key}
            row={rows[index]!}
            query={choices.search.trim().toLowerCase()}
            {...{ index, columns, scale, model }}
          />
        ))}
      </div>
      <div role="row" class="row footer" aria-rowindex={rows.length + 2}>
        <div role="gridcell" class="cell name">
          {footerTitle}
        </div>
        {columns.map((column) => (
          <div key={column.id} role="gridcell" class={`cell ${column.id}`}>
            <FooterFigure column={column} footer={footer} />
          </div>
        ))}
      </div>
    </div>
  );
}

function FooterFigure({ column: { id, figure }, footer }: { column: TreeColumn; footer: Footer }) {
  const value = footer.figures[figure];
  if (value === null) return <>{id === "critical" && "unknown"}</>;
  if (id === "share") return <span class="percentage">{percentage(value, footer.wholeUs)}</span>;
  return <Quantity amount={id === "flops" ? flops(value) : duration(value)} />;
}

function keyActions(model: TreeModel, pageRows: number): Record<string, () => unknown> {
  const { rows, selected: row, selectedIndex } = model;
  const moveTo = (index: number) =>
    model.select(rows[Math.min(Math.max(index, 0), rows.length - 1)]);
  const moves = {
    ArrowDown: () => moveTo(selectedIndex + 1),
    ArrowUp: () => moveTo(selectedIndex - 1),
    PageDown: () => moveTo(selectedIndex + pageRows),
    PageUp: () => moveTo(selectedIndex - pageRows),
    Home: () => moveTo(0),
    End: () => moveTo(Infinity),
  };
  if (!row) return { ...moves, ArrowRight: moves.Home, ArrowLeft: moves.Home };
  const hasChildren = row.node.children.length > 0;
  return {
    ...moves,
    ArrowRight: () => (row.isOpen ? moves.ArrowDown() : hasChildren && model.setOpen(row, true)),
    ArrowLeft: () => (row.isOpen ? model.setOpen(row, false) : model.select(row.parent)),
    " ": () => hasChildren && model.setOpen(row, !row.isOpen),
    Enter: () => {
      if (model.canSelectRange(row.node)) model.selectRange(row.node);
      else if (model.canFocus(row.node)) model.focus(row.node);
    },
  };
}

/** The phases share one scale, so that forward and backward can be compared by eye. */
function scaleOf(
  roots: TreeNode[],
  { wholeUs, criticalUs }: Footer,
  peakFlopsPerSecond: number,
): Scale {
  const scale = { wholeUs, criticalUs, peakFlopsPerSecond, phaseUs: 0, selfUs: 0 };
  visit(roots, ({ figures }) => {
    for (const phase of PHASE_NAME_VALUES)
      scale.phaseUs = Math.max(scale.phaseUs, figures[phase] ?? 0);
    scale.selfUs = Math.max(scale.selfUs, figures.self ?? 0);
  });
  return scale;
}
