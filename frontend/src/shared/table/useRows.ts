import { useMemo } from "preact/hooks";
import type { ViewContext } from "../state/useResult";
import { type Field, filterRows, type NamedRow, nextTableSort, sortField, sortRows } from "./rows";

/** The rows of a table, filtered and sorted as the user chose, as `Table` takes them. */
export function useRows<Row extends NamedRow, Column extends Field<Row>>(
  { choices, update }: ViewContext,
  all: Row[] | undefined,
  columns: Column[],
  defaultSort: string,
  text: (row: Row) => string,
) {
  const sort = sortField(columns, choices.tableSort) ? choices.tableSort : defaultSort;
  const rows = useMemo(
    () => sortRows(filterRows(all ?? [], text, choices.filter), columns, sort),
    [all, choices.filter, sort],
  );
  const onSort = (id: string) => update({ tableSort: nextTableSort(sort, id, defaultSort) });
  return { rows, columns, sort, onSort };
}
