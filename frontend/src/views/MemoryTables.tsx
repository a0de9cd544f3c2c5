import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { LiveRow, Memory, MemoryRow, OperatorMemoryRow } from "../api/memory";
import { Await } from "../components/Await";
import {
  callsColumn,
  countColumn,
  OwnerLink,
  phaseColumn,
  shareColumn,
  sizeColumn,
  textColumn,
} from "../components/cells";
import { ExportButton } from "../components/ExportButton";
import { nameColumn, Table, type TableColumn } from "../components/Table";
import { meanOf, sizeText } from "../logic/format";
import { asOutline, type Outlined } from "../logic/outline";
import { type Field, tableCsv } from "../logic/table";
import { type Context, useResult } from "../state/useResult";
import { useRows } from "../state/useRows";

type Sizes = Exclude<keyof MemoryRow, "path" | "name" | "parent">;
type ModuleRow = Outlined<MemoryRow>;

export const MODULE_SIZES: [Sizes, title: string, definition: string][] = [
  ["parameter_bytes", "Parameters", "On this device, children included."],
  ["forward_allocated_bytes", "Forward alloc", "Allocated in forward, per step, freed or not."],
  ["backward_allocated_bytes", "Backward alloc", "The same in backward and recomputation."],
  ["allocated_bytes", "Allocated", "Allocated in all phases, per step."],
  ["retained_bytes", "Retained", "Allocated in its forward, and still live when backward starts."],
  ["retained_self_bytes", "Self retained", "The part that none of its children allocated."],
  ["peak_bytes", "At peak", "What it allocated that was live at the peak."],
];

export function ModulesTable({ context, memory }: { context: Context; memory: Memory }) {
  const { view } = context;
  const isTree = !view.filter && !view.tableSort;
  const all = useMemo(
    () => asOutline([...memory.modules, ...memory.outside], isTree),
    [memory, isTree],
  );
  const share = (row: ModuleRow) => row.peak_bytes;
  const columns: TableColumn<ModuleRow>[] = [
    nameColumn("Module"),
    ...MODULE_SIZES.filter(([field]) => all.some((row) => row[field] !== null)).map((heading) =>
      sizeColumn<ModuleRow>(heading, (row) => row[heading[0]]),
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
  return (
    <>
      <Table
        label="Memory by module"
        {...table}
        depth={(row) => row.depth}
        details={(row) =>
          row.allocated_bytes !== null && <OwnerLink name={row.path} context={context} />
        }
      />
      <Footer name="memory" {...table}>
        {meanOf(memory.steps.length)}
      </Footer>
    </>
  );
}

export function LiveTable({ context, device }: { context: Context; device: string }) {
  const request = useResult(context, "live", { device, at: String(context.view.moment ?? "") });
  const total = request.data?.allocated_bytes ?? 0;
  const columns: TableColumn<LiveRow>[] = [
    nameColumn("Operator"),
    textColumn(["module", "Module", "Where it was allocated."], (row) => row.module),
    phaseColumn(),
    countColumn(["blocks", "Blocks", "Allocations that are live."], (row) => row.blocks),
    sizeColumn(["bytes", "Size", "Their size together."], (row) => row.bytes),
    shareColumn(["percent", "Share", "Of all that is allocated."], (row) => row.bytes, total),
  ];
  const table = useRows(
    context,
    request.data?.live,
    columns,
    "bytes",
    (row) => `${row.name} ${row.module}`,
  );
  return (
    <Await request={request}>
      {({ time_us: us }) => (
        <>
          <Table
            label="Live memory"
            {...table}
            details={(row) => row.module && <OwnerLink name={row.module} context={context} />}
          />
          <Footer name="live-memory" {...table}>
            {us !== null && (
              <>
                Allocated at {(us / 1000).toFixed(3)} ms: <b>{sizeText(total)}</b>
              </>
            )}
          </Footer>
        </>
      )}
    </Await>
  );
}

const OPERATOR_SIZES = [
  ["increase_bytes", "Increase", "Allocated less freed, per step."],
  ["increase_self_bytes", "Self increase", "The same, without the calls inside it."],
  ["allocated_bytes", "Allocated", "Allocated per step, freed or not."],
  ["allocated_self_bytes", "Self allocated", "The same, without the calls inside it."],
] as const;
const OPERATOR_COUNTS = [
  ["allocations", "Allocations", "How many, per step."],
  ["allocations_self", "Self allocations", "The same, without the calls inside it."],
] as const;

export function OperatorsTable({ context, device }: { context: Context; device: string }) {
  const request = useResult(context, "allocations", { device });
  const steps = request.data?.steps.length ?? 1;
  const columns: TableColumn<OperatorMemoryRow>[] = [
    nameColumn("Name"),
    callsColumn(steps),
    ...OPERATOR_SIZES.map((it) =>
      sizeColumn<OperatorMemoryRow>([...it], (row) => row[it[0]] / steps),
    ),
    ...OPERATOR_COUNTS.map((it) =>
      countColumn<OperatorMemoryRow>([...it], (row) => row[it[0]] / steps),
    ),
  ];
  const table = useRows(
    context,
    request.data?.operators,
    columns,
    "allocated_bytes",
    (row) => row.name,
  );
  return (
    <Await request={request}>
      {() => (
        <>
          <Table label="Memory by operator" {...table} details={() => null} />
          <Footer name="operator-memory" {...table}>
            {meanOf(steps)}
          </Footer>
        </>
      )}
    </Await>
  );
}

interface FooterProps<Row> {
  name: string;
  rows: Row[];
  columns: Field<Row>[];
  children: ComponentChildren;
}

function Footer<Row>({ name, rows, columns, children }: FooterProps<Row>) {
  return (
    <footer class="totals">
      <span class="spacer">{children}</span>
      <ExportButton name={name} csv={() => tableCsv(rows, columns)} />
    </footer>
  );
}
