import type { KernelRow, Kernels } from "../../generated/wire";
import { perStep } from "../../shared/perStep";
import {
  callsColumn,
  nameColumn,
  shareColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";
import type { Totals } from "../../shared/table/csv";
import type { Field } from "../../shared/table/rows";

/** Columns with several values in a cell. The table shows the first, and the CSV has them all. */
const VALUE_LISTS: Record<string, (row: KernelRow) => string[]> = {
  grid: (row) => row.geometries.map((geometry) => dimensionsText(geometry.grid)),
  block: (row) => row.geometries.map((geometry) => dimensionsText(geometry.block)),
  operators: (row) => row.operators.map((source) => source.name),
  modules: (row) => row.modules.map((source) => source.name),
};

export function dimensionsText(values: number[] | null): string {
  return values?.join("×") ?? "unknown";
}

export function kernelColumns({ steps, total }: Kernels): TableColumn<KernelRow>[] {
  const listDefinition = "The one with the most time. +N counts the others; open the row for them.";
  const unknown = <span class="hint">unknown</span>;
  return [
    nameColumn("Kernel"),
    callsColumn(steps.length),
    timeColumn(
      ["device_us_per_step", "Total", "Time per step."],
      (row) => row.device_us / steps.length,
    ),
    shareColumn(
      ["device_percent", "Share", "Of all kernels' time."],
      (row) => row.device_us,
      total.device_us!,
    ),
    timeColumn(["mean_us", "Mean", "An average call."], (row) => row.mean_us),
    timeColumn(["min_us", "Min", "The shortest call."], (row) => row.min_us),
    timeColumn(["max_us", "Max", "The longest call."], (row) => row.max_us),
    textColumn(["grid", "Grid", listDefinition], (row) => firstAndMore(VALUE_LISTS.grid!(row))),
    textColumn(["block", "Block", listDefinition], (row) => firstAndMore(VALUE_LISTS.block!(row))),
    {
      id: "occupancy_percent",
      title: "Occupancy",
      definition: "The profiler's estimate, weighted by time.",
      value: (row) => row.occupancy_percent,
      show: ({ occupancy_percent: percent }) =>
        percent === null ? unknown : `${percent.toFixed(0)}%`,
    },
    {
      id: "tensor_cores",
      title: "Tensor cores",
      definition: "Judged by the kernel's name. AMD's matrix cores count too.",
      value: (row) => {
        if (row.tensor_cores === null) return null;
        return row.tensor_cores ? 1 : 0;
      },
      show: (row) => {
        if (row.tensor_cores === null) return unknown;
        return row.tensor_cores ? "yes" : "no";
      },
    },
    textColumn(["operators", "Operator", listDefinition], (row) =>
      firstAndMore(VALUE_LISTS.operators!(row)),
    ),
    textColumn(["modules", "Module", listDefinition], (row) =>
      firstAndMore(VALUE_LISTS.modules!(row)),
    ),
  ];
}

export function kernelTotals({ steps, total }: Kernels): Totals {
  return {
    calls_per_step: perStep(total.calls, steps.length),
    device_us_per_step: perStep(total.device_us, steps.length),
  };
}

function firstAndMore(texts: string[]): string {
  const others = new Set(texts).size - 1;
  return others ? `${texts[0]} +${others}` : texts[0]!;
}

/** The column as the CSV has it. */
export function withAllValues(column: Field<KernelRow>): Field<KernelRow> {
  const list = VALUE_LISTS[column.id];
  return list ? { ...column, value: (row) => list(row).join("; ") } : column;
}
