import type { ModuleChange, OperatorChange, Status, TimeChange } from "../../generated/wire";
import { capitalised, printable } from "../../shared/format";
import {
  countColumn,
  nameColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";
import type { Totals } from "../../shared/table/csv";
import type { Outlined } from "../../shared/table/outline";
import type { NamedRow } from "../../shared/table/rows";
import { Count } from "./Count";
import { Delta, intervalText } from "./Delta";

function changeColumn<Row>(
  id: string,
  title: string,
  definition: string,
  change: (row: Row) => TimeChange | null,
  withPercent = false,
): TableColumn<Row> {
  return {
    id,
    title,
    definition,
    value: (row) => change(row)?.change_us ?? null,
    show: (row) =>
      change(row) ? (
        <Delta change={change(row)!} withPercent={withPercent} />
      ) : (
        <span class="hint">not seen</span>
      ),
  };
}

function sharedColumns<Row extends NamedRow & { status: Status }>(
  figure: "total" | "self",
  change: (row: Row) => TimeChange | null,
): TableColumn<Row>[] {
  const what = `${capitalised(figure)} time`;
  return [
    {
      id: "status",
      title: figure === "self" ? "Status" : "Self status",
      definition: "Of its self time, so a parent is not blamed for a child.",
      value: (row) => row.status,
      show: (row) => row.status !== "same" && row.status,
      isText: true,
    },
    timeColumn(
      [`${figure}_base_us`, "Base", `${what} before.`],
      (row) => change(row)?.base_us ?? null,
    ),
    timeColumn([`${figure}_new_us`, "New", `${what} after.`], (row) => change(row)?.new_us ?? null),
    changeColumn(`${figure}_change_us`, "Change", "New less base.", change, true),
    {
      id: `${figure}_low_us`,
      title: "Interval",
      definition: "The 95% confidence interval of the change. It sorts by its lower end.",
      value: (row) => change(row)?.low_us ?? null,
      show: (row) => <span class="hint">{intervalText(change(row))}</span>,
    },
  ];
}

export function diffTotals({ status, base_us, new_us, change_us, low_us }: TimeChange): Totals {
  return {
    status,
    total_base_us: base_us,
    total_new_us: new_us,
    total_change_us: change_us,
    total_low_us: low_us,
  };
}

function about(row: ModuleChange): string {
  const remark = row.remark === "replaced" ? `replaced ${row.base_class}` : row.remark;
  const oldPath = row.base_path && `was ${row.base_path}`;
  const apart = !row.is_in_total && "not in the total";
  return [row.class, remark, oldPath, apart].filter(Boolean).join(", ");
}

export const DIFF_MODULE_COLUMNS: TableColumn<Outlined<ModuleChange>>[] = [
  {
    ...nameColumn("Module"),
    show: (row) => (
      <>
        {printable(row.short_name)}
        <Count count={row.count} />
      </>
    ),
  },
  ...sharedColumns<Outlined<ModuleChange>>("total", (row) => row.total),
  changeColumn("forward_change_us", "Forward", "The change in forward.", (row) => row.forward),
  changeColumn(
    "backward_change_us",
    "Backward",
    "In backward and recomputation.",
    (row) => row.backward,
  ),
  changeColumn(
    "self_change_us",
    "Self",
    "The change that is in none of its children.",
    (row) => row.self,
  ),
  textColumn(
    ["about", "Class", "Also whether it was replaced, is no longer called, or had another path."],
    about,
  ),
];

export const DIFF_OPERATOR_COLUMNS: TableColumn<OperatorChange>[] = [
  nameColumn("Name"),
  ...sharedColumns<OperatorChange>("self", (row) => row.self),
  countColumn(["base_calls", "Base calls", "Per step."], (row) => row.base_calls),
  countColumn(["new_calls", "New calls", "Per step."], (row) => row.new_calls),
];
