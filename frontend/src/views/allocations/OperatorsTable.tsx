import type { OperatorMemoryRow } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { meanOfStepsText } from "../../shared/format";
import { MemoryFooter } from "../../shared/memory/MemoryFooter";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import {
  callsColumn,
  countColumn,
  nameColumn,
  sizeColumn,
  type TableColumn,
} from "../../shared/table/columns";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";

type Sum = Exclude<keyof OperatorMemoryRow, "name" | "short_name">;

const OF_ITSELF = "The same, without the calls inside it.";

export function OperatorsTable({ context, device }: { context: ViewContext; device: string }) {
  const request = useResult(context, "allocations", { device });
  const { data } = request;
  const steps = data?.steps.length ?? 1;
  const columns = operatorColumns(steps);
  const table = useRows(
    context,
    data?.operators,
    columns,
    "allocated_bytes_per_step",
    (row) => row.name,
  );
  return (
    <Await request={request}>
      {() => (
        <>
          <Table label="Memory by operator" {...table} details={() => null} />
          <MemoryFooter name="operator-memory" {...table}>
            {meanOfStepsText(steps)}
          </MemoryFooter>
        </>
      )}
    </Await>
  );
}

function operatorColumns(steps: number): TableColumn<OperatorMemoryRow>[] {
  const mean = (column: typeof countColumn, field: Sum, title: string, definition: string) =>
    column<OperatorMemoryRow>(
      [`${field}_per_step`, title, definition],
      (row) => row[field] / steps,
    );
  return [
    nameColumn("Name"),
    callsColumn(steps),
    mean(sizeColumn, "increase_bytes", "Increase", "Allocated less freed, per step."),
    mean(sizeColumn, "increase_self_bytes", "Self increase", OF_ITSELF),
    mean(sizeColumn, "allocated_bytes", "Allocated", "Allocated per step, freed or not."),
    mean(sizeColumn, "allocated_self_bytes", "Self allocated", OF_ITSELF),
    mean(countColumn, "allocations", "Allocations", "How many, per step."),
    mean(countColumn, "allocations_self", "Self allocations", OF_ITSELF),
  ];
}
