import { type Clock, PHASES } from "../api/types";
import { printable } from "./format";
import { FIGURES, type Node, visit } from "./nodes";

/** Every row of the forest, open or not, as means per step. An unknown figure is left empty. */
export function toCsv(roots: Node[], clock: Clock, stepUs: number): string {
  const titles = FIGURES.map((figure) => {
    if (figure === "parameters") return figure;
    return figure === "calls" ? "calls_per_step" : `${figure}_${clock}_us_per_step`;
  });
  const lines = [["kind", "path", "class", ...titles, "share_percent", "note"].join(",")];
  visit(roots, (node) => {
    if (node.kind === "outside" && node.children.length) return;
    const { total } = node.figures;
    const reasons = new Set(PHASES.flatMap((phase) => node.reasons[phase] ?? []));
    const fields = [
      node.kind,
      node.path,
      node.className,
      ...FIGURES.map((figure) => node.figures[figure]),
      total === null || !stepUs ? null : (100 * total) / stepUs,
      [...reasons].join("; "),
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
