/** From the forest and the user's choices to the rows on screen. */

import { PHASE_NAME_VALUES } from "../../generated/wire";
import { isCode, OUTSIDE_KEY, type TreeNode } from "../../shared/nodes/node";
import type { Arrangement, TreeSort } from "../../shared/state/choices";
import { heaviestPath } from "./expansion";
import { type Forest, lineage, listed, visit, withParts } from "./forest";
import { withMinorPartsGathered } from "./gather";
import { search } from "./search";
import { sorted } from "./sort";
import { classKey, classNode } from "./sums";

export interface Arranged {
  roots: TreeNode[];
  openByDefault: Set<string>;
  /** The keys of the slowest layer's row and of those above it. */
  slowest: string[];
  /** The focused node after its ancestors, or nothing. */
  trail: TreeNode[];
  /** Null unless there is a search. */
  matches: number | null;
}

export function arrange(forest: Forest, choices: Arrangement): Arranged {
  const { outside } = forest;
  const query = choices.search.trim();
  const trail = focusTrail(forest, choices);
  let roots = rootsIn(forest, trail.at(-1), isFolded(choices));
  if (choices.flat) roots = allIn(roots).map(listed);
  else if (choices.byClass) roots = classesIn(forest, roots);
  const slowest = isList(choices) ? heaviestPath(roots, "self").slice(0, 1) : heaviestPath(roots);
  const hasOutside = !trail.length && !choices.flat && outside.children.length > 0;
  roots = withParts(hasOutside ? [...roots, outside] : roots);

  if (query) {
    const { nodes, ancestors, matches } = search(roots, query);
    const found = choices.byClass ? withSumsOfMatches(forest, nodes) : nodes;
    return { roots: inOrder(found, choices), openByDefault: ancestors, slowest, trail, matches };
  }
  const openByDefault = new Set([
    OUTSIDE_KEY,
    ...outside.children.filter((child) => !isCode(child)).map((child) => child.key),
    ...heaviestPath(outside.children.filter(isCode)),
    ...(isList(choices) ? [] : slowest),
  ]);
  roots = inOrder(withMinorPartsGathered(roots), choices);
  return { roots, openByDefault, slowest, trail, matches: null };
}

export function isList({ flat, byClass }: Arrangement): boolean {
  return flat || byClass;
}

/** A search and the lists are for single modules, which a fold would hide. */
export function isFolded(choices: Arrangement): boolean {
  return choices.fold && !choices.search.trim() && !isList(choices);
}

/** A list has no order of its own, so the slowest come first. One phase has one total. */
export function sortInUse(choices: Arrangement): TreeSort {
  const { sort, phase } = choices;
  if (!sort) return isList(choices) ? { by: "self", ascending: false } : null;
  const isByTotal = ["total", ...PHASE_NAME_VALUES].includes(sort.by);
  return phase && isByTotal ? { ...sort, by: phase } : sort;
}

/** The outside rows stay last. */
function inOrder(roots: TreeNode[], choices: Arrangement): TreeNode[] {
  const all = sorted(roots, sortInUse(choices));
  const isOutside = (node: TreeNode) => node.kind === "outside";
  return [...all.filter((node) => !isOutside(node)), ...all.filter(isOutside)];
}

function focusTrail(forest: Forest, { focus, fold }: Arrangement): TreeNode[] {
  if (!focus) return [];
  const inModules = lineage(forest.modules, focus);
  return inModules.length || !fold ? inModules : lineage(forest.folded(), focus);
}

function rootsIn(forest: Forest, focused: TreeNode | undefined, folds: boolean): TreeNode[] {
  if (!focused) return folds ? forest.folded() : forest.modules;
  const modules = focused.members.map((index) => forest.byIndex[index]!);
  if (focused.kind === "fold") {
    // They may have the same name, as `attention` in each of several blocks, so they show their paths.
    return folds
      ? [focused]
      : modules.map((node) => ({ ...listed(node), children: node.children }));
  }
  if (!folds) return modules;
  const [isInside, found] = [indicesIn(modules), [] as TreeNode[]];
  visit(forest.folded(), (node) => {
    if (!node.members.every((index) => isInside.has(index))) return true;
    found.push(node);
    return false;
  });
  return found.length ? found : modules; // one member of a fold has no folded rows of its own
}

function classesIn(forest: Forest, roots: TreeNode[]): TreeNode[] {
  const isInside = indicesIn(roots);
  return forest.classes.flatMap((marks) => {
    const members = marks.members.filter((index) => isInside.has(index));
    const instances = members.map((index) => listed(forest.byIndex[index]!));
    return instances.length ? [classNode(marks, instances)] : [];
  });
}

function withSumsOfMatches({ classes }: Forest, found: TreeNode[]): TreeNode[] {
  const byKey = new Map(classes.map((marks) => [classKey(marks), marks]));
  return found.map((node) =>
    node.kind === "class" ? classNode(byKey.get(node.key)!, node.children) : node,
  );
}

function allIn(roots: TreeNode[]): TreeNode[] {
  const all: TreeNode[] = [];
  visit(roots, (node) => void all.push(node));
  return all;
}

function indicesIn(roots: TreeNode[]): Set<number> {
  return new Set(allIn(roots).flatMap((node) => node.members));
}
