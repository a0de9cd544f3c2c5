import { printable } from "../format";
import type { CellValue, Field } from "./rows";

/** The figures of the last row, by field id. Its first field reads "total". */
export type Totals = Record<string, CellValue>;

export function tableCsv<Row>(rows: Row[], fields: Field<Row>[], totals?: Totals): string {
  const lines: CellValue[][] = [
    fields.map(({ id }) => id),
    ...rows.map((row) => fields.map(({ value }) => value(row))),
  ];
  if (totals) lines.push(["total", ...fields.slice(1).map(({ id }) => totals[id] ?? null)]);
  return lines.map((line) => line.map(csvField).join(",") + "\n").join("");
}

function csvField(value: CellValue): string {
  if (value === null) return "";
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  // The apostrophe keeps a spreadsheet from running a name as a formula.
  const text = printable(value).replace(/^(?=\s*[=+\-@])/, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
