import type { ListedKind } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { Button } from "../../shared/components/Button";
import { FilterBox } from "../../shared/components/FilterBox";
import { KindSwitch } from "../../shared/components/KindSwitch";
import { Notes } from "../../shared/components/Notes";
import { NumberInput } from "../../shared/components/NumberInput";
import { ShowLink } from "../../shared/components/ShowLink";
import { shapesText } from "../../shared/format";
import { runsOnDevice } from "../../shared/kinds";
import { OwnerLink } from "../../shared/nodes/OwnerLink";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { useShortcuts } from "../../shared/state/useShortcuts";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton } from "../../shared/table/ExportButton";
import { Table } from "../../shared/table/Table";
import { callColumns } from "./columns";

const PAGE_ROWS = 200;
const DEFAULT_KINDS: ListedKind[] = ["operator", "range", "optimizer", "dataloader"];

export function CallsView({ context }: { context: ViewContext }) {
  const { choices, update, tree } = context;
  const kinds = choices.callKinds.length ? choices.callKinds : DEFAULT_KINDS;
  const hasDevice = tree.total.device_us !== null;
  const query = {
    kinds: kinds.join(),
    search: choices.filter,
    offset: choices.offset,
    limit: PAGE_ROWS,
  };
  const request = useResult(context, "calls", query);
  const { data } = request;
  const columns = data ? callColumns(data, hasDevice) : [];
  const pages = Math.max(Math.ceil((data?.count ?? 0) / PAGE_ROWS), 1);
  const page = Math.floor(choices.offset / PAGE_ROWS) + 1;
  const turnTo = (wanted: number) =>
    update({ offset: (Math.min(Math.max(Math.round(wanted) || 1, 1), pages) - 1) * PAGE_ROWS });
  useShortcuts({ ",": () => turnTo(page - 1), ".": () => turnTo(page + 1) });

  return (
    <>
      <div class="toolbar spaced">
        <FilterBox
          placeholder="Name or module"
          text={choices.filter}
          onInput={(filter) => update({ filter })}
        />
        <KindSwitch
          chosen={kinds}
          hasDevice={hasDevice}
          onChoose={(callKinds) => update({ callKinds, offset: 0 })}
        />
        <span class="spacer" />
        <Button
          label="Previous"
          shortcut=","
          disabled={page <= 1}
          onClick={() => turnTo(page - 1)}
        />
        <label class="pager">
          Page
          <NumberInput min={1} max={pages} value={page} onCommit={turnTo} />
          of {pages.toLocaleString("en")}
        </label>
        <Button
          label="Next"
          shortcut="."
          disabled={page >= pages}
          onClick={() => turnTo(page + 1)}
        />
        <ExportButton
          label="Export this page"
          name={`calls-${page}`}
          request={request}
          csv={() => tableCsv(data?.calls ?? [], columns)}
        />
      </div>
      <Await request={request}>
        {({ calls, count, offset, notes }) => (
          <>
            <Notes notes={notes} isAboutDevice={kinds.some(runsOnDevice)} />
            <Table
              key={offset}
              label="Calls"
              rows={calls}
              columns={columns}
              depth={(row) => row.depth}
              details={(row) => (
                <>
                  {row.shapes && <code>{shapesText(row.shapes)}</code>}
                  <OwnerLink name={row.module} />
                  <ShowLink
                    target={{ view: "timeline", span: [row.start_us, row.end_us], call: row.call }}
                  >
                    Show in the timeline
                  </ShowLink>
                </>
              )}
            />
            {count > 0 && (
              <footer class="totals">
                <span>
                  Calls {Math.min(offset + 1, count).toLocaleString("en")} to{" "}
                  {(offset + calls.length).toLocaleString("en")} of {count.toLocaleString("en")}, in
                  the order they began
                  {kinds.some(runsOnDevice) && ", or were launched"}
                </span>
              </footer>
            )}
          </>
        )}
      </Await>
    </>
  );
}
