/** The rows on screen, and every action on them. */

import { useEffect, useMemo } from "preact/hooks";
import type { Clock, Tree } from "../api/types";
import { arrange } from "../logic/arrange";
import {
  type Expansion,
  everything,
  type Row,
  UNTOUCHED,
  visibleRows,
  withRows,
  withSubtree,
} from "../logic/expansion";
import {
  type Figure,
  lineage,
  moduleForest,
  type Node,
  outsideNode,
  sumFigures,
} from "../logic/nodes";
import { nextSort } from "../logic/sort";
import type { Update, View } from "./view";

export type TreeModel = ReturnType<typeof useTree>;

export function useTree(tree: Tree, clock: Clock, view: View, update: Update) {
  const modules = useMemo(() => moduleForest(tree, clock), [tree, clock]);
  const outside = useMemo(() => outsideNode(tree, clock), [tree, clock]);
  const arranged = useMemo(
    () => arrange(modules, outside, view),
    [modules, outside, view.fold, view.focus, view.byClass, view.search, view.sort],
  );
  const { roots, trail } = arranged;
  const field =
    arranged.matches !== null ? "searchExpansion" : view.byClass ? "classExpansion" : "expansion";
  const expansion = view[field];
  const rows = useMemo(
    () => visibleRows(roots, expansion, arranged.openByDefault),
    [arranged, expansion],
  );
  const selectedIndex = rows.findIndex((row) => row.node.key === view.selected);
  const selected = rows[selectedIndex];

  const expand = (next: Expansion, select?: Node) =>
    update({ [field]: next, ...(select && { selected: select.key }) });

  // A link, another view, a cleared search or another grouping can hide the selected row.
  useEffect(() => {
    const ancestors = selected ? [] : lineage(roots, view.selected).slice(0, -1);
    if (ancestors.length) expand(withRows(expansion, ancestors, true));
  }, [arranged, view.selected]);

  const canFocus = (node: Node) =>
    node.key !== view.focus && (node.kind === "module" || node.kind === "fold");
  const focus = (node: Node | undefined) =>
    update({
      focus: node?.key ?? "",
      search: "",
      expansion: node ? withRows(view.expansion, [node], true) : view.expansion,
    });

  return {
    ...arranged,
    rows,
    selected,
    selectedIndex,
    modules,
    outside,
    modelFigures: useMemo(() => sumFigures(modules), [modules]),
    select: (row: Row | undefined) => row && update({ selected: row.node.key }),
    setOpen: ({ node }: Row, isOpen: boolean) => expand(withRows(expansion, [node], isOpen), node),
    setSubtreeOpen: ({ node }: Row, isOpen: boolean) =>
      expand(withSubtree(expansion, node, isOpen), node),
    setAllOpen: (isOpen: boolean) =>
      expand(everything(isOpen), isOpen ? undefined : lineage(roots, view.selected)[0]),
    sortBy: (figure: Figure | null) => update({ sort: nextSort(view.sort, figure) }),
    search: (search: string) => update({ search, searchExpansion: UNTOUCHED }),
    canFocus,
    focus,
    focusOnParent: () => focus(trail.at(-2)),
  };
}
