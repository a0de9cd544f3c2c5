import { useMemo } from "preact/hooks";
import { isReport } from "../api/report";
import type { Clock } from "../api/types";
import { DEVICE_KINDS, type Grouping, type OperatorRow, type Operators } from "../api/views";
import { Await } from "../components/Await";
import { callsColumn, OwnerLink, shareColumn, textColumn, timeColumn } from "../components/cells";
import { ExportButton } from "../components/ExportButton";
import { FilterBox } from "../components/FilterBox";
import { KindSwitch } from "../components/KindSwitch";
import { Notes } from "../components/Notes";
import { Switch } from "../components/Switch";
import { nameColumn, Table, type TableColumn } from "../components/Table";
import { capitalised, meanOf, printable, shapesText, timePerStep } from "../logic/format";
import { tableCsv } from "../logic/table";
import { type Context, useResult } from "../state/useResult";
import { useRows } from "../state/useRows";

const GROUPINGS: [Grouping, string][] = [
  ["name", "Name"],
  ["shape", "Input shapes"],
  ["module", "Module"],
  ["site", "Call site"],
];

export function OperatorsView({ context }: { context: Context }) {
  const { view, update, clock, tree } = context;
  const kinds = view.kinds.length ? view.kinds : (["operator"] as const).slice();
  const request = useResult(context, "ops", { group_by: view.groupBy, kinds: kinds.join() });
  const { data } = request;
  const columns = useMemo(() => (data ? columnsFor(data) : []), [data]);
  const table = useRows(
    context,
    data?.operators,
    columns,
    `self_${clock}_us_per_step`,
    (row) => `${row.name} ${row.short_name} ${groupText(row) ?? ""}`,
  );

  return (
    <>
      <div class="toolbar spaced">
        <FilterBox text={view.filter} onInput={(filter) => update({ filter })} />
        {!isReport && (
          <>
            <span class="hint">Group by</span>
            <Switch
              label="Group by"
              options={GROUPINGS}
              isOn={(it) => it === view.groupBy}
              onChoose={(groupBy) => update({ groupBy })}
            />
            <KindSwitch
              chosen={kinds}
              hasDevice={tree.total.device_us !== null}
              onChoose={(kinds) => update({ kinds })}
            />
          </>
        )}
        <span class="spacer" />
        <ExportButton
          name="operators"
          request={request}
          csv={() => tableCsv(table.rows, columns)}
        />
      </div>
      <Await request={request}>
        {({ total, steps, notes }) => (
          <>
            <Notes notes={notes} />
            <Table
              label="Operators"
              {...table}
              details={(row) => (
                <>
                  {row.module ? (
                    <OwnerLink name={row.module} context={context} />
                  ) : (
                    <code>{printable(groupText(row) ?? "")}</code>
                  )}
                  <div class="links" style={isReport ? { display: "none" } : {}}>
                    {GROUPINGS.filter(([it]) => it !== view.groupBy && it !== "name").map(
                      ([groupBy, title]) => (
                        <button
                          key={groupBy}
                          type="button"
                          class="link"
                          onClick={() => update({ groupBy, filter: row.name })}
                        >
                          Split by {title.toLowerCase()}
                        </button>
                      ),
                    )}
                  </div>
                </>
              )}
            />
            <footer class="totals">
              <span>
                Self host time total <b>{timePerStep(total.host_us, steps.length)}</b>
              </span>
              {total.device_us !== null && (
                <span>
                  Self device time total <b>{timePerStep(total.device_us, steps.length)}</b>
                </span>
              )}
              <span>{meanOf(steps.length)}</span>
            </footer>
          </>
        )}
      </Await>
    </>
  );
}

function groupText(row: OperatorRow): string | null {
  return row.module ?? row.site ?? shapesText(row.shapes);
}

function columnsFor({ group_by, steps, total }: Operators): TableColumn<OperatorRow>[] {
  const ofClock = (clock: Clock): TableColumn<OperatorRow>[] => {
    const figure = (field: `${Clock}_us` | `${Clock}_self_us`) => (row: OperatorRow) =>
      clock === "host" && DEVICE_KINDS.includes(row.kind) ? null : row[field];
    const [own, all] = [figure(`${clock}_self_us`), figure(`${clock}_us`)];
    const over = (part: typeof own, divisor: (row: OperatorRow) => number) => (row: OperatorRow) =>
      part(row) === null ? null : part(row)! / divisor(row);
    const [name, whole] = [capitalised(clock), total[`${clock}_us`]!];
    const ofTotal = `as a share of the self ${clock} time total.`;
    const selfIs =
      clock === "host"
        ? "Host time per step, without the calls inside it."
        : "Time per step of the device work that it launched itself.";
    return [
      timeColumn(
        [`self_${clock}_us_per_step`, `Self ${clock}`, selfIs],
        over(own, () => steps.length),
      ),
      shareColumn([`self_${clock}_percent`, `Self ${clock} %`, `Self time ${ofTotal}`], own, whole),
      timeColumn(
        [
          `${clock}_us_per_step`,
          `${name} total`,
          `${name} time per step, with the calls inside it.`,
        ],
        over(all, () => steps.length),
      ),
      shareColumn([`${clock}_percent`, `${name} %`, `Total time ${ofTotal}`], all, whole),
      timeColumn(
        [`${clock}_us_per_call`, `${name}/call`, `Total ${clock} time of an average call.`],
        over(all, (row) => row.calls),
      ),
    ];
  };
  const title = GROUPINGS.find(([it]) => it === group_by)![1];
  return [
    nameColumn("Name"),
    ...(group_by === "name" ? [] : [textColumn([group_by, title, title], groupText)]),
    callsColumn(steps.length),
    ...(total.device_us === null ? [] : ofClock("device")),
    ...ofClock("host"),
  ];
}
