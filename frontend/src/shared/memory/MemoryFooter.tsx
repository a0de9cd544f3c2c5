import type { ComponentChildren } from "preact";
import { tableCsv, type Totals } from "../table/csv";
import { ExportButton } from "../table/ExportButton";
import type { Field } from "../table/rows";

interface Props<Row> {
  name: string;
  rows: Row[];
  columns: Field<Row>[];
  totals?: Totals;
  controls?: ComponentChildren;
  children: ComponentChildren;
}

export function MemoryFooter<Row>({ name, rows, columns, totals, controls, children }: Props<Row>) {
  return (
    <footer class="totals">
      <span class="spacer">{children}</span>
      {controls}
      <ExportButton name={name} csv={() => tableCsv(rows, columns, totals)} />
    </footer>
  );
}
