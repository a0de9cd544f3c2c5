import { useMemo } from "preact/hooks";
import type { Memory } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { meanOfStepsText, printable } from "../../shared/format";
import { MemoryFooter } from "../../shared/memory/MemoryFooter";
import { BUDGET_SIZES, MODULE_SIZES } from "../../shared/memory/sizes";
import { OwnerLink } from "../../shared/nodes/OwnerLink";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { nameColumn, shareColumn, sizeColumn, type TableColumn } from "../../shared/table/columns";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { OutlineControls } from "./OutlineControls";
import { flatRow, type ModuleRow, nestedRow } from "./rows";

const MOST_LINKS = 6;

interface Props {
  context: ViewContext;
  memory: Memory;
  /** Whether the columns are the budget's, and not what each module allocates. */
  isBudget: boolean;
}

/** The server nests and folds the rows. Sorted, filtered or exported, each module has its own. */
export function ModulesTable({ context, memory, isBudget }: Props) {
  const { choices } = context;
  const all = useMemo(() => [...memory.modules, ...memory.outside].map(flatRow), [memory]);
  const columns = moduleColumns(memory, all, isBudget);
  const flat = useRows(context, all, columns, "", (row) => row.name);
  const isNested = !choices.filter && !flat.sort;
  const request = useResult(context, "nested_memory", {
    device: choices.device,
    depth: choices.memoryDepth ?? undefined,
    unfold: choices.unfoldsMemory,
  });
  const nested = useMemo(
    () => [...(request.data?.rows ?? []).map(nestedRow), ...memory.outside.map(flatRow)],
    [request.data, memory],
  );
  const sizes = isBudget ? BUDGET_SIZES : MODULE_SIZES;
  const totals = Object.fromEntries(sizes.map(([field]) => [field, memory.total[field]]));
  return (
    <Await request={request}>
      {({ deepest }) => (
        <>
          <Table
            label="Memory by module"
            {...flat}
            rows={isNested ? nested : flat.rows}
            depth={(row) => row.indent}
            details={(row) => <Members row={row} />}
          />
          <MemoryFooter
            name="memory"
            totals={totals}
            controls={<OutlineControls {...{ context, deepest }} disabled={!isNested} />}
            {...flat}
          >
            {isBudget ? "At the peak, children included" : meanOfStepsText(memory.steps.length)}
          </MemoryFooter>
        </>
      )}
    </Await>
  );
}

function moduleColumns(
  { peak }: Memory,
  all: ModuleRow[],
  isBudget: boolean,
): TableColumn<ModuleRow>[] {
  const known = (isBudget ? BUDGET_SIZES : MODULE_SIZES).filter(([field]) =>
    all.some((row) => row.sizes[field] !== null),
  );
  const atPeak = ({ sizes }: ModuleRow) =>
    isBudget && sizes.peak_bytes !== null
      ? known.reduce((sum, [field]) => sum + (sizes[field] ?? 0), 0)
      : sizes.peak_bytes;
  const ofPeak = ["peak_percent", "Of peak", "Its share of the peak."] as const;
  return [
    { ...nameColumn("Module"), id: "path", show: (row) => <Label row={row} /> },
    ...known.map((heading) => sizeColumn<ModuleRow>(heading, (row) => row.sizes[heading[0]])),
    ...(peak ? [shareColumn<ModuleRow>(ofPeak, atPeak, peak.allocated_bytes)] : []),
  ];
}

function Label({ row }: { row: ModuleRow }) {
  return (
    <>
      {printable(row.short_name)}
      {row.repeats > 1 && <span class="hint"> ×{row.repeats.toLocaleString("en")}</span>}
      {row.stands_out && (
        <b class="warning" title="It has far more memory than those like it.">
          {" !"}
        </b>
      )}
    </>
  );
}

function Members({ row: { members, stands_out } }: { row: ModuleRow }) {
  const unlisted = members.length - MOST_LINKS;
  return (
    <>
      {stands_out && (
        <p>It has far more memory than those like it. Its rows hold most of the excess.</p>
      )}
      <div class="links">
        {members.slice(0, MOST_LINKS).map((path) => (
          <OwnerLink key={path} name={path} />
        ))}
        {unlisted > 0 && <span class="hint">and {unlisted.toLocaleString("en")} more</span>}
      </div>
    </>
  );
}
