import { useMemo } from "preact/hooks";
import { isReport } from "../../api/report";
import type { ListedKind } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { CallLinks } from "../../shared/components/CallLinks";
import { FilterBox } from "../../shared/components/FilterBox";
import { KindSwitch } from "../../shared/components/KindSwitch";
import { Notes } from "../../shared/components/Notes";
import { ShowLink } from "../../shared/components/ShowLink";
import { Switch } from "../../shared/components/Switch";
import { meanOfStepsText, printable, timePerStepText } from "../../shared/format";
import { runsOnDevice } from "../../shared/kinds";
import { OwnerLink } from "../../shared/nodes/OwnerLink";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton } from "../../shared/table/ExportButton";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { GROUPING_TITLES, groupText, operatorColumns, operatorTotals } from "./columns";

const DEFAULT_KINDS: ListedKind[] = ["operator"];

export function OperatorsView({ context }: { context: ViewContext }) {
  const { choices, update, clock, tree } = context;
  const kinds = choices.kinds.length ? choices.kinds : DEFAULT_KINDS;
  const request = useResult(context, "ops", { group_by: choices.groupBy, kinds: kinds.join() });
  const { data } = request;
  const columns = useMemo(() => (data ? operatorColumns(data) : []), [data]);
  const table = useRows(
    context,
    data?.operators,
    columns,
    `${clock}_self_us_per_step`,
    (row) => `${row.name} ${row.short_name} ${groupText(row) ?? ""}`,
  );

  return (
    <>
      <div class="toolbar spaced">
        <FilterBox text={choices.filter} onInput={(filter) => update({ filter })} />
        {!isReport && (
          <>
            <span class="hint">Group by</span>
            <Switch
              label="Group by"
              options={GROUPING_TITLES}
              isOn={(grouping) => grouping === choices.groupBy}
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
          csv={() => tableCsv(table.rows, columns, data && operatorTotals(data))}
        />
      </div>
      <Await request={request}>
        {({ group_by, total, steps, notes }) => (
          <>
            <Notes notes={notes} isAboutDevice={kinds.some(runsOnDevice)} />
            <Table
              label="Operators"
              {...table}
              details={(row) => (
                <>
                  {row.module ? (
                    <OwnerLink name={row.module} />
                  ) : (
                    <code>{printable(groupText(row) ?? "")}</code>
                  )}
                  <div class="links" style={isReport ? { display: "none" } : {}}>
                    {GROUPING_TITLES.filter(
                      ([grouping]) => grouping !== choices.groupBy && grouping !== "name",
                    ).map(([groupBy, title]) => (
                      <ShowLink key={groupBy} target={{ view: "ops", name: row.name, groupBy }}>
                        Split by {title.toLowerCase()}
                      </ShowLink>
                    ))}
                    {row.kind !== "module" && (
                      <CallLinks
                        name={row.name}
                        kind={row.kind}
                        example={group_by === "name" ? undefined : row.example}
                      />
                    )}
                  </div>
                </>
              )}
            />
            <footer class="totals">
              <span>
                Self host time total <b>{timePerStepText(total.host_us, steps.length)}</b>
              </span>
              {total.device_us !== null && (
                <span>
                  Self device time total <b>{timePerStepText(total.device_us, steps.length)}</b>
                </span>
              )}
              <span>{meanOfStepsText(steps.length)}</span>
            </footer>
          </>
        )}
      </Await>
    </>
  );
}
