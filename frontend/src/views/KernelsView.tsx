import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { KernelRow, Kernels, Source } from "../api/views";
import { Await } from "../components/Await";
import { callsColumn, OwnerLink, shareColumn, textColumn, timeColumn } from "../components/cells";
import { ExportButton } from "../components/ExportButton";
import { FilterBox } from "../components/FilterBox";
import { Notes } from "../components/Notes";
import { nameColumn, Table, type TableColumn } from "../components/Table";
import { meanCalls, meanOf, printable, timePerStep, timeText } from "../logic/format";
import { tableCsv } from "../logic/table";
import { type Context, useResult } from "../state/useResult";
import { useRows } from "../state/useRows";

const MOST_SOURCES = 12;
/** By column. The table shows the first value and a count, and the export has them all. */
const LISTS: Record<string, (row: KernelRow) => string[]> = {
  grid: (row) => row.geometries.map((it) => sizes(it.grid)),
  block: (row) => row.geometries.map((it) => sizes(it.block)),
  operators: (row) => row.operators.map((it) => it.name),
  modules: (row) => row.modules.map((it) => it.name),
};

export function KernelsView({ context }: { context: Context }) {
  const { view, update, tree } = context;
  const hasDevice = tree.total.device_us !== null;
  const request = useResult(context, "kernels", hasDevice ? {} : null);
  const { data } = request;
  const columns = useMemo(() => (data ? columnsFor(data) : []), [data]);
  const table = useRows(context, data?.kernels, columns, "us_per_step", (row) =>
    [row, ...row.operators].map((it) => it.name).join(" "),
  );

  if (!hasDevice) {
    return (
      <div class="notice">
        <h2>No kernels in this recording</h2>
        <Notes notes={tree.notes.filter((note) => note.code === "no_device_time")} />
      </div>
    );
  }
  return (
    <>
      <div class="toolbar spaced">
        <FilterBox text={view.filter} onInput={(filter) => update({ filter })} />
        <span class="spacer" />
        <ExportButton
          name="kernels"
          request={request}
          csv={() =>
            tableCsv(
              table.rows,
              columns.map(({ id, value }) => ({
                id,
                value: (row) => LISTS[id]?.(row).join("; ") ?? value(row),
              })),
            )
          }
        />
      </div>
      <Await request={request}>
        {({ total, steps, notes }) => (
          <>
            <Notes notes={notes} />
            <Table
              label="Kernels"
              {...table}
              details={(row) => <Launches {...{ row, context }} steps={steps.length} />}
            />
            <footer class="totals">
              <span>
                Kernels <b>{timePerStep(total.device_us, steps.length)}</b>
                {total.calls !== null && ` in ${meanCalls(total.calls / steps.length)} calls`}
              </span>
              <span>
                Copies and sets <b>{timePerStep(total.transfers_us, steps.length)}</b>
              </span>
              <span>{meanOf(steps.length)}</span>
            </footer>
          </>
        )}
      </Await>
    </>
  );
}

function Launches({ row, steps, context }: { row: KernelRow; steps: number; context: Context }) {
  const list = <T extends Omit<Source, "name">>(
    title: string,
    parts: T[],
    show: (part: T) => ComponentChildren,
  ) => (
    <div role="group" aria-label={title} tabIndex={parts.length > MOST_SOURCES ? 0 : undefined}>
      <b>{title}</b>
      {parts.map((part, index) => (
        <p key={index}>
          {show(part)}{" "}
          <span class="hint">
            {timeText(part.device_us / steps)} (×{meanCalls(part.calls / steps)})
          </span>
        </p>
      ))}
    </div>
  );
  return (
    <div class="launches">
      {list("Operators", row.operators, (it) => printable(it.name))}
      {list("Modules", row.modules, (it) => (
        <OwnerLink name={it.name} context={context} />
      ))}
      {list("Grid and block", row.geometries, (it) => `${sizes(it.grid)}, ${sizes(it.block)}`)}
    </div>
  );
}

function sizes(values: number[] | null): string {
  return values?.join("×") ?? "unknown";
}

function firstAndMore(texts: string[]): string {
  const others = new Set(texts).size - 1;
  return others ? `${texts[0]} +${others}` : texts[0]!;
}

function columnsFor({ steps, total }: Kernels): TableColumn<KernelRow>[] {
  const commonest = "The one with the most time. +N counts the others; open the row for them.";
  const unknown = <span class="hint">unknown</span>;
  return [
    nameColumn("Kernel"),
    callsColumn(steps.length),
    timeColumn(["us_per_step", "Total", "Time per step."], (row) => row.device_us / steps.length),
    shareColumn(
      ["percent", "Share", "Of all kernels' time."],
      (row) => row.device_us,
      total.device_us!,
    ),
    timeColumn(["mean_us", "Mean", "An average call."], (row) => row.mean_us),
    timeColumn(["min_us", "Min", "The shortest call."], (row) => row.min_us),
    timeColumn(["max_us", "Max", "The longest call."], (row) => row.max_us),
    textColumn(["grid", "Grid", commonest], (row) => firstAndMore(LISTS.grid!(row))),
    textColumn(["block", "Block", commonest], (row) => firstAndMore(LISTS.block!(row))),
    {
      id: "occupancy_percent",
      title: "Occupancy",
      definition: "The profiler's estimate, weighted by time.",
      value: (row) => row.occupancy_percent,
      show: ({ occupancy_percent: it }) => (it === null ? unknown : `${it.toFixed(0)}%`),
    },
    {
      id: "tensor_cores",
      title: "Tensor cores",
      definition: "Judged by the kernel's name. AMD's matrix cores count too.",
      value: ({ tensor_cores: it }) => (it === null ? null : Number(it)),
      show: ({ tensor_cores: it }) => (it === null ? unknown : it ? "yes" : "no"),
    },
    textColumn(["operators", "Operator", commonest], (row) => firstAndMore(LISTS.operators!(row))),
    textColumn(["modules", "Module", commonest], (row) => firstAndMore(LISTS.modules!(row))),
  ];
}
