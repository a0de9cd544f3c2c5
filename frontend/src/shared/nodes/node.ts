/** A row of the tree, as every view sees the selected one. Figures are means per step. */

import {
  type Clock,
  type ModuleRow,
  PHASE_NAME_VALUES,
  type PhaseName,
} from "../../generated/wire";
import type { RoofShare, RoofTimes } from "./roof";
import type { WorkByPhase } from "./work";

export const FIGURES = [
  ...PHASE_NAME_VALUES,
  "total",
  "self",
  "critical",
  "calls",
  "parameters",
  "flops",
  "rate",
  "covered",
  "roof",
  "headroom",
] as const;

export type Figure = (typeof FIGURES)[number];

/**
 * Microseconds, counts, FLOP/s or a percentage. Null where a figure is unknown or does not apply.
 * Times are on the chosen clock, except for `critical`, which is the total on the critical one.
 * The headroom is that of the row's self time.
 */
export type Figures = Record<Figure, number | null>;

export const NO_FIGURES = Object.fromEntries(FIGURES.map((figure) => [figure, null])) as Figures;

/** What turns the server's sums into the figures on screen. */
export interface Lens {
  clock: Clock;
  /** Every time and count of FLOPs is of this phase alone. Null stands for all. */
  phase: PhaseName | null;
  steps: number;
  /** By the key of a row, the indices of its parts that the server marked as minor. */
  minorParts: ReadonlyMap<string, number[]>;
}

export function phasesOf({ phase }: Lens): readonly PhaseName[] {
  return phase ? [phase] : PHASE_NAME_VALUES;
}

export interface TreeNode {
  /** Unique in the forest, and the same from one recording to the next. */
  key: string;
  /** A "part" is a fused kernel or a region, and "gathered" holds a row's minor functions. */
  kind: "module" | "fold" | "class" | "outside" | "range" | "function" | "gathered" | "part";
  label: string;
  path: string;
  /** Of a range or function: its owner's path and the labels down to its own, which `path` joins. */
  trail?: string[];
  /** Of a part: the outside row that it divides, such as the optimizer, if it has only that one. */
  outsideRow?: string;
  className: string | null;
  /** Whether the module is used in several places, and has a row in each. */
  isShared?: boolean;
  /** Whether it stands apart from its parent, and so has its path as its label. */
  isListed?: boolean;
  /** Such as `Linear_3`, beside which the class would say nothing new. */
  isNamedAfterClass?: boolean;
  /** Whether it has no time in any phase. Its reasons say why. */
  isBlank?: boolean;
  /** Whether it took so much longer than its repeats that it is not in their fold. */
  standsOut?: boolean;
  /** Whether it is a function too small for the terminal to list. */
  isMinor?: boolean;
  /** How many modules the row adds up, if it stands for several. */
  count?: number;
  /** The modules it stands for, as indices into the tree's list. */
  members: number[];
  figures: Figures;
  /** For an outside row that shows only its time in no range or function: all of its time. */
  whole?: Figures;
  work: WorkByPhase;
  /** What `roofShare` is made of. Outside rows and parts have none. */
  roofTimes?: RoofTimes[];
  roofShare?: RoofShare | null;
  reasons: ModuleRow["reasons"];
  children: TreeNode[];
  /** The rows that divide its self time. `withParts` adds them to the children. */
  parts?: TreeNode[];
}

export const OUTSIDE_KEY = "outside:";

export function partKey(owner: string, id: number | string): string {
  return `${owner}[${id}]`;
}

/** Whether the row names a piece of the user's code. */
export function isCode(node: TreeNode): boolean {
  return node.kind === "range" || node.kind === "function";
}

/** Whether the row is a piece of another row's self time. */
export function isPart(node: TreeNode): boolean {
  return node.kind === "part" || node.kind === "gathered" || isCode(node);
}

/** Whether the row has time to show, on the chosen clock or the critical one. */
export function takesTime({ figures }: TreeNode): boolean {
  return Boolean(figures.total || figures.critical);
}

/** False for a module whose calls the trace does not show, as inside a compiled region. */
export function hasTimes(node: TreeNode): boolean {
  return node.figures.total !== null;
}
