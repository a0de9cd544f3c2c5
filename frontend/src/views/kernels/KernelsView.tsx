import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { KernelRow, Launcher } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { CallLinks } from "../../shared/components/CallLinks";
import { FilterBox } from "../../shared/components/FilterBox";
import { Notes } from "../../shared/components/Notes";
import {
  meanCalls,
  meanOfStepsText,
  printable,
  timePerStepText,
  timeText,
} from "../../shared/format";
import { OwnerLink } from "../../shared/nodes/OwnerLink";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton } from "../../shared/table/ExportButton";
import { isMatch } from "../../shared/table/rows";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { dimensionsText, kernelColumns, kernelTotals, withAllValues } from "./columns";

const MOST_SOURCES = 12;
const OF_ALL_LAUNCHERS = {
  code: "of_all_launchers",
  message:
    "A kernel's figures and links include the other modules and operators that launch it. For " +
    "one module's part, select that module in the tree.",
};

export function KernelsView({ context }: { context: ViewContext }) {
  const { choices, update, tree } = context;
  const hasDevice = tree.total.device_us !== null;
  const request = useResult(context, "kernels", hasDevice ? {} : null);
  const { data } = request;
  const columns = useMemo(() => (data ? kernelColumns(data) : []), [data]);
  const table = useRows(context, data?.kernels, columns, "device_us_per_step", (row) =>
    [row, ...row.operators, ...row.modules].map((named) => named.name).join(" "),
  );
  const isFoundByLauncher = table.rows.some((row) => !isMatch(choices.filter, row.name));

  if (!hasDevice) {
    return (
      <div class="notice">
        <h2>No kernels in this recording</h2>
        <Notes notes={tree.notes.filter((note) => note.code === "no_device_time")} isAboutDevice />
      </div>
    );
  }
  return (
    <>
      <div class="toolbar spaced">
        <FilterBox
          placeholder="Name or module"
          text={choices.filter}
          onInput={(filter) => update({ filter })}
        />
        <span class="spacer" />
        <ExportButton
          name="kernels"
          request={request}
          csv={() => tableCsv(table.rows, columns.map(withAllValues), data && kernelTotals(data))}
        />
      </div>
      <Await request={request}>
        {({ total, steps, notes }) => (
          <>
            <Notes notes={isFoundByLauncher ? [...notes, OF_ALL_LAUNCHERS] : notes} />
            <Table
              label="Kernels"
              {...table}
              details={(row) => (
                <>
                  <div class="links">
                    <CallLinks name={row.name} kind="kernel" />
                  </div>
                  <Launches row={row} steps={steps.length} />
                </>
              )}
            />
            <footer class="totals">
              <span>
                Kernels <b>{timePerStepText(total.device_us, steps.length)}</b>
                {total.calls !== null && ` in ${meanCalls(total.calls / steps.length)} calls`}
              </span>
              <span>
                Copies and sets <b>{timePerStepText(total.transfers_us, steps.length)}</b>
              </span>
              <span>{meanOfStepsText(steps.length)}</span>
            </footer>
          </>
        )}
      </Await>
    </>
  );
}

function Launches({ row, steps }: { row: KernelRow; steps: number }) {
  const list = <T extends Omit<Launcher, "name">>(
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
      {list("Operators", row.operators, (source) => printable(source.name))}
      {list("Modules", row.modules, (source) => (
        <OwnerLink name={source.name} />
      ))}
      {list(
        "Grid and block",
        row.geometries,
        (geometry) => `${dimensionsText(geometry.grid)}, ${dimensionsText(geometry.block)}`,
      )}
    </div>
  );
}
