import { useMemo } from "preact/hooks";
import type { Memory, MemoryRow } from "../../generated/wire";
import { meanOfStepsText } from "../../shared/format";
import { MemoryFooter } from "../../shared/memory/MemoryFooter";
import { MODULE_SIZES } from "../../shared/memory/sizes";
import { OwnerLink } from "../../shared/nodes/OwnerLink";
import type { ViewContext } from "../../shared/state/useResult";
import { nameColumn, shareColumn, sizeColumn, type TableColumn } from "../../shared/table/columns";
import { asOutline, type Outlined } from "../../shared/table/outline";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";

type OutlinedRow = Outlined<MemoryRow>;

export function ModulesTable({ context, memory }: { context: ViewContext; memory: Memory }) {
  const { choices } = context;
  const isTree = !choices.filter && !choices.tableSort;
  const all = useMemo(
    () => asOutline([...memory.modules, ...memory.outside], isTree),
    [memory, isTree],
  );
  const share = (row: OutlinedRow) => row.peak_bytes;
  const columns: TableColumn<OutlinedRow>[] = [
    { ...nameColumn("Module"), id: "path" },
    ...MODULE_SIZES.filter(([field]) => all.some((row) => row[field] !== null)).map((heading) =>
      sizeColumn<OutlinedRow>(heading, (row) => row[heading[0]]),
    ),
    ...(memory.peak
      ? [
          shareColumn(
            ["peak_percent", "Of peak", "Its share of the peak."],
            share,
            memory.peak.allocated_bytes,
          ),
        ]
      : []),
  ];
  const table = useRows(context, all, columns, "", (row) => row.path);
  const totals = Object.fromEntries(MODULE_SIZES.map(([field]) => [field, memory.total[field]]));
  return (
    <>
      <Table
        label="Memory by module"
        {...table}
        depth={(row) => row.depth}
        details={(row) => row.allocated_bytes !== null && <OwnerLink name={row.path} />}
      />
      <MemoryFooter name="memory" totals={totals} {...table}>
        {meanOfStepsText(memory.steps.length)}
      </MemoryFooter>
    </>
  );
}
