import { useMemo, useState } from "preact/hooks";
import type { Comparison, ModuleChange, OperatorChange } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { FilterBox } from "../../shared/components/FilterBox";
import { onComparedRank } from "./comparedRank";
import { ShowLink } from "../../shared/components/ShowLink";
import { Switch } from "../../shared/components/Switch";
import { capitalised, printable } from "../../shared/format";
import type { ViewContext } from "../../shared/state/useResult";
import type { TableColumn } from "../../shared/table/columns";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton } from "../../shared/table/ExportButton";
import { asOutline, type Outlined } from "../../shared/table/outline";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { changedWithAncestors } from "./changed";
import { DIFF_MODULE_COLUMNS, DIFF_OPERATOR_COLUMNS, diffTotals } from "./columns";

type DiffTableName = "modules" | "operators" | "kernels";
type DiffRow = Outlined<ModuleChange> | OperatorChange;

interface Props {
  diff: Comparison;
  context: ViewContext;
  isFolded: boolean;
  onFold: (isFolded: boolean) => void;
}

export function DiffTables({ diff, context, isFolded, onFold }: Props) {
  const { choices, update } = context;
  const offered = (["modules", "operators", "kernels"] as const).filter(
    (name) => diff[name].length && (name !== "modules" || diff.has_modules),
  );
  const [chosen, choose] = useState<DiffTableName>();
  const listed = offered.find((name) => name === chosen) ?? offered[0] ?? "modules";
  const [onlyChanges, setOnlyChanges] = useState(false);
  const isTree = listed === "modules" && !choices.filter && !choices.tableSort;
  // A filter finds single layers, whose paths a fold does not have.
  const { modules } = (isFolded && !choices.filter && diff.folded) || diff;

  const all = useMemo((): DiffRow[] => {
    if (listed !== "modules")
      return diff[listed].filter((row) => !onlyChanges || row.status !== "same");
    const rows = [...modules, ...diff.outside];
    return asOutline(onlyChanges ? changedWithAncestors(rows) : rows, isTree);
  }, [diff, modules, listed, onlyChanges, isTree]);
  const columns = (
    listed === "modules" ? DIFF_MODULE_COLUMNS : DIFF_OPERATOR_COLUMNS
  ) as TableColumn<DiffRow>[];
  const table = useRows(context, all, columns, "", (row) => row.name);
  // The operators and the kernels are only a part of the total.
  const totals = listed === "modules" ? diffTotals(diff.total) : undefined;

  return (
    <>
      <div class="toolbar spaced">
        <FilterBox text={choices.filter} onInput={(filter) => update({ filter })} />
        <Switch
          label="Table"
          options={offered.map((name) => [name, capitalised(name)])}
          isOn={(name) => name === listed}
          onChoose={(name) => {
            choose(name);
            update({ tableSort: "" });
          }}
        />
        <Button
          label="Only changes"
          isPressed={onlyChanges}
          onClick={() => setOnlyChanges(!onlyChanges)}
        />
        {diff.folded && (
          <Button
            label="Fold repeats"
            icon="fold"
            isPressed={isFolded}
            onClick={() => onFold(!isFolded)}
          />
        )}
        <span class="hint spacer">{capitalised(diff.clock)} time per step. ~ may be noise.</span>
        <ExportButton name="diff" csv={() => tableCsv(table.rows, columns, totals)} />
      </div>
      <Table
        label="Changes"
        {...table}
        depth={(row) => ("depth" in row ? row.depth : 0)}
        details={(row) =>
          "path" in row &&
          row.key !== null && (
            <ShowLink
              target={{
                view: "tree",
                row: row.key,
                phase: null,
                clock: diff.clock,
                ...onComparedRank(diff),
              }}
            >
              {printable(row.count > 1 ? row.key : row.path)}
            </ShowLink>
          )
        }
      />
    </>
  );
}
