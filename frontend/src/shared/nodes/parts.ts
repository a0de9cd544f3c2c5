/** The rows that divide a row's self time: ranges, functions, fused kernels and regions. */

import type { PartRow, PartTimes, PhaseName } from "../../generated/wire";
import { knownSum } from "../sumOf";
import {
  type Lens,
  NO_FIGURES,
  OUTSIDE_KEY,
  partKey,
  phasesOf,
  takesTime,
  type TreeNode,
} from "./node";

type Owner = Pick<TreeNode, "key" | "path">;

const FNV_OFFSET = 0xcbf29ce484222325n;
const FNV_PRIME = 0x100000001b3n;

/** The outermost parts that have any time. The server lists each part before those inside it. */
export function partNodes(owner: Owner, parts: PartRow[], lens: Lens): TreeNode[] {
  if (!parts.length) return [];
  const [keys, minor] = [partKeys(owner.key, parts), new Set(lens.minorParts.get(owner.key))];
  const outermost: TreeNode[] = [];
  const lastAtDepth: TreeNode[] = [];
  for (const [index, part] of parts.entries()) {
    const node = { ...partNode(owner, part, lens), key: keys[index]!, isMinor: minor.has(index) };
    const depth = part.parents.length;
    lastAtDepth[depth] = node;
    if (takesTime(node)) (lastAtDepth[depth - 1]?.children ?? outermost).push(node);
  }
  return outermost;
}

/**
 * The key of a range or function comes from its name and those around it, so it stays selected and
 * open when other steps put the parts in another order. A hash keeps the key short enough for a URL.
 */
export function partKeys(ownerKey: string, parts: PartRow[]): string[] {
  const lastAtDepth = [ownerKey];
  return parts.map((part, index) => {
    const depth = part.parents.length;
    const id = codeKind(part) ? hash(`${lastAtDepth[depth]} ${part.kind} ${part.label}`) : index;
    return (lastAtDepth[depth + 1] = partKey(ownerKey, id));
  });
}

/** Per step, without the parts inside it. Null if that clock was not recorded. */
export function ownTime(part: PartRow, lens: Lens): number | null {
  return meanOf(part, `${lens.clock}_us`, lens);
}

function partNode(owner: Owner, part: PartRow, lens: Lens): Omit<TreeNode, "key"> {
  const kind = codeKind(part);
  const total = `${lens.clock}_total_us` as const;
  const figures = {
    ...NO_FIGURES,
    total: meanOf(part, total, lens),
    self: kind && ownTime(part, lens),
    critical: meanOf(part, "critical_total_us", lens),
  };
  for (const phase of phasesOf(lens)) figures[phase] = meanOf(part, total, lens, [phase]);
  const trail = kind ? [owner.path, ...part.parents, part.label] : undefined;
  const plainPath = part.modules.length ? `fused: ${part.modules.join(", ")}` : part.label;
  const isInOutsideRow = owner.key !== OUTSIDE_KEY && owner.key.startsWith(OUTSIDE_KEY);
  return {
    kind: kind ?? "part",
    label: part.label,
    path: trail?.join(" > ") ?? plainPath,
    trail,
    outsideRow: isInOutsideRow ? owner.path : undefined,
    className: null,
    members: [],
    figures,
    work: null,
    reasons: {},
    children: [],
  };
}

function meanOf(part: PartRow, field: keyof PartTimes, lens: Lens, phases = phasesOf(lens)) {
  const timesIn = (phase: PhaseName) =>
    (lens.phase === "forward" && part.only_forward) || part[phase];
  const sum = knownSum(phases.map((phase) => timesIn(phase)[field]));
  return sum === null ? null : sum / lens.steps;
}

function codeKind({ kind }: PartRow): "range" | "function" | null {
  return kind === "range" || kind === "function" ? kind : null;
}

/** 64-bit FNV-1a. */
function hash(text: string): string {
  let value = FNV_OFFSET;
  for (const character of text)
    value = BigInt.asUintN(64, (value ^ BigInt(character.codePointAt(0)!)) * FNV_PRIME);
  return value.toString(36);
}
