/** The rows on screen, and every action on them. */

import { useEffect, useMemo } from "preact/hooks";
import type { Clock, TreeReply } from "../../generated/wire";
import type { Figure, TreeNode } from "../../shared/nodes/node";
import type { Choices, Expansion, Update } from "../../shared/state/choices";
import { canSelectRange, selectRange } from "../../shared/state/selectRange";
import { arrange, sortInUse } from "./arrange";
import {
  everything,
  UNTOUCHED,
  type VisibleRow,
  visibleRows,
  withRows,
  withSubtree,
} from "./expansion";
import { footerOf } from "./footer";
import { forestOf, lineage } from "./forest";
import { findSelected } from "./selection";
import { nextTreeSort } from "./sort";

export type TreeModel = ReturnType<typeof useTree>;

export function useTree(reply: TreeReply, clock: Clock, choices: Choices, update: Update) {
  const { phase, fold, byClass, flat, search, sort } = choices;
  const forest = useMemo(() => forestOf(reply, clock, phase), [reply, clock, phase]);
  const arranged = useMemo(
    () => arrange(forest, choices),
    [forest, fold, choices.focus, byClass, flat, search, sort],
  );
  const { roots, trail } = arranged;
  const field = expansionInUse(choices);
  const expansion = choices[field];
  const rows = useMemo(
    () => visibleRows(roots, expansion, arranged.openByDefault),
    [arranged, expansion],
  );
  const selectedIndex = rows.findIndex((row) => row.node.key === choices.selected);
  const selected = rows[selectedIndex];

  const expand = (next: Expansion, select?: TreeNode) =>
    update({ [field]: next, ...(select && { selected: select.key }) });

  // A link, another view, a cleared search or another grouping can hide the selected row.
  useEffect(() => {
    const ancestors = selected ? [] : lineage(roots, choices.selected).slice(0, -1);
    if (ancestors.length) expand(withRows(expansion, ancestors, true));
  }, [arranged, choices.selected, choices.arrivals]);

  const canFocus = (node: TreeNode) =>
    node.key !== choices.focus && (node.kind === "module" || node.kind === "fold");
  const focus = (node: TreeNode | undefined) =>
    update({
      focus: node?.key ?? "",
      search: "",
      expansion: node ? withRows(choices.expansion, [node], true) : choices.expansion,
    });

  return {
    ...arranged,
    sort: sortInUse(choices),
    rows,
    selected,
    selectedIndex,
    forest,
    footer: useMemo(() => footerOf(reply, forest, clock, phase), [forest]),
    /** What the other views are about. If the selected row is a part, this is its owner. */
    subject: useMemo(
      () => findSelected(forest, roots, choices, choices.selected),
      [arranged, choices.selected],
    ),
    select: (row: VisibleRow | undefined) => row && update({ selected: row.node.key }),
    setOpen: ({ node }: VisibleRow, isOpen: boolean) =>
      expand(withRows(expansion, [node], isOpen), node),
    setSubtreeOpen: ({ node }: VisibleRow, isOpen: boolean) =>
      expand(withSubtree(expansion, node, isOpen), node),
    setAllOpen: (isOpen: boolean) =>
      expand(everything(isOpen), isOpen ? undefined : lineage(roots, choices.selected)[0]),
    sortBy: (figure: Figure | null) => update({ sort: nextTreeSort(sortInUse(choices), figure) }),
    search: (search: string) => update({ search, searchExpansion: UNTOUCHED }),
    toggleClasses: () => update({ byClass: !choices.byClass, flat: false }),
    toggleFlat: () => update({ flat: !choices.flat, byClass: false, sort: null }),
    canSelectRange: (node: TreeNode) => canSelectRange(node, choices),
    selectRange: (node: TreeNode) => update(selectRange(node)),
    canFocus,
    focus,
    focusOnParent: () => focus(trail.at(-2)),
  };
}

function expansionInUse({ search, byClass, flat }: Choices) {
  if (search.trim()) return "searchExpansion";
  return byClass || flat ? "classExpansion" : "expansion";
}
