import { type Clock, PHASES } from "../api/types";
import { printable } from "./format";
import { type Figure, FIGURES, type Node, OUTSIDE_KEY, visit } from "./nodes";

const TITLES: Partial<Record<Figure, string>> = {
  calls: "calls_per_step",
  parameters: "parameters",
  flops: "flops_per_step",
  rate: "flops_per_second",
  covered: "covered_percent",
};

/** Every row of the forest, open or not, as means per step. An unknown figure is left empty. */
export function toCsv(roots: Node[], clock: Clock, stepUs: number): string {
  const titleOf = (figure: Figure) => TITLES[figure] ?? `${figure}_${clock}_us_per_step`;
  const [first, last] = [
    FIGURES.slice(0, FIGURES.indexOf("flops")),
    FIGURES.slice(FIGURES.indexOf("flops")),
  ];
  const lines = [
    [
      "kind",
      "path",
      "class",
      ...first.map(titleOf),
      "share_percent",
      "note",
      ...last.map(titleOf),
    ].join(","),
  ];
  visit(roots, (node) => {
    if (node.key === OUTSIDE_KEY) return;
    const { total } = node.figures;
    const reasons = new Set(PHASES.flatMap((phase) => node.reasons[phase] ?? []));
    const fields = [
      node.kind,
      node.path,
      node.className,
      ...first.map((figure) => node.figures[figure]),
      total === null || !stepUs ? null : (100 * total) / stepUs,
      [...reasons].join("; "),
      ...last.map((figure) => node.figures[figure]),
    ];
    lines.push(csvLine(fields));
  });
  return lines.join("\n") + "\n";
}

export function csvLine(values: (string | number | null)[]): string {
  return values.map(field).join(",");
}

function field(value: string | number | null): string {
  if (value === null) return "";
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  // The apostrophe keeps a spreadsheet from running a name as a formula.
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
