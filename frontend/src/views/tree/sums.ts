/** Adds up rows. */

import { type ClassMarks, PHASE_NAME_VALUES } from "../../generated/wire";
import {
  FIGURES,
  type Figures,
  hasTimes,
  NO_FIGURES,
  type TreeNode,
} from "../../shared/nodes/node";
import { type RoofTimes, roofTotal } from "../../shared/nodes/roof";
import { rateOf, sumWork, totalWork, type WorkByPhase } from "../../shared/nodes/work";
import { knownSum } from "../../shared/sumOf";

/** None of the nodes may lie inside another. */
export function sumFigures(nodes: TreeNode[]): Figures {
  const [seen, sums] = [withTimes(nodes), { ...NO_FIGURES }];
  for (const figure of FIGURES) {
    const counted = figure === "parameters" ? nodes : seen;
    sums[figure] = knownSum(counted.map((node) => node.figures[figure]));
  }
  return {
    ...sums,
    ...workFigures(workOfAll(nodes)),
    roof: roofTotal(roofTimesOfAll(nodes))?.percent ?? null,
  };
}

export function workFigures(work: WorkByPhase): Pick<Figures, "flops" | "rate" | "covered"> {
  const total = totalWork(work);
  const rate = rateOf(total);
  return {
    flops: total?.flops ?? null,
    rate: rate?.perSecond ?? null,
    covered: rate ? 100 * rate.covered : null,
  };
}

/** The sum of these instances, which a focus or a search may have left of all that a class has. */
export function classNode(marks: ClassMarks, instances: TreeNode[]): TreeNode {
  const members = instances.map((node) => node.members[0]!);
  const isKept = new Set(members);
  const inside = new Map(marks.members.map((member, at) => [member, marks.inside[at] ?? null]));
  const isInKept = (member: number): boolean => {
    const around = inside.get(member) ?? null;
    return around !== null && (isKept.has(around) || isInKept(around));
  };
  const outermost = instances.filter((node) => !isInKept(node.members[0]!));
  const [totals, { self, calls }] = [sumFigures(outermost), sumFigures(instances)];
  const withRoof = instances.filter((node) => node.figures.headroom !== null);
  const headroom = withRoof.length ? sumFigures(withRoof).headroom : null;
  // The server vouches only for the parameters of the class's outermost instances.
  const parametersAddUp =
    outermost.length === 1 ||
    (marks.parameters_add_up && outermost.every((node) => inside.get(node.members[0]!) === null));
  return {
    key: classKey(marks),
    kind: "class",
    label: marks.name,
    path: marks.name,
    className: null,
    count: instances.length,
    isBlank: instances.every((node) => node.isBlank),
    members,
    figures: {
      ...totals,
      self,
      calls,
      headroom,
      parameters: parametersAddUp ? totals.parameters : null,
    },
    work: workOfAll(outermost),
    roofTimes: roofTimesOfAll(outermost),
    roofShare: roofTotal(roofTimesOfAll(outermost)),
    reasons: sharedReasons(outermost),
    children: instances,
  };
}

export function classKey({ name }: ClassMarks): string {
  return `class:${name}`;
}

/** The time of a module that cannot be seen counts for an ancestor, so a sum does not miss it. */
function withTimes(nodes: TreeNode[]): TreeNode[] {
  return nodes.some(hasTimes) ? nodes.filter(hasTimes) : nodes;
}

function workOfAll(nodes: TreeNode[]): WorkByPhase {
  return sumWork(withTimes(nodes).map((node) => node.work));
}

function roofTimesOfAll(nodes: TreeNode[]): RoofTimes[] {
  return nodes.flatMap((node) => node.roofTimes ?? []);
}

/** A sum has a reason for being blank only if all of its parts are blank. */
function sharedReasons(nodes: TreeNode[]): TreeNode["reasons"] {
  const ran = nodes.find((node) => !node.reasons.forward) ?? nodes[0]!;
  const blank = PHASE_NAME_VALUES.filter((phase) => nodes.every((node) => node.reasons[phase]));
  return Object.fromEntries(blank.map((phase) => [phase, ran.reasons[phase]!]));
}
