import { type CallList, type CallRow, DEVICE_KINDS, type Kind } from "../api/views";
import { Await } from "../components/Await";
import { Button } from "../components/Button";
import { OwnerLink, phaseColumn, textColumn, timeColumn } from "../components/cells";
import { ExportButton } from "../components/ExportButton";
import { KindSwitch } from "../components/KindSwitch";
import { Notes } from "../components/Notes";
import { NumberInput } from "../components/NumberInput";
import { nameColumn, Table, type TableColumn } from "../components/Table";
import { printable, shapesText } from "../logic/format";
import { tableCsv } from "../logic/table";
import { padded } from "../logic/timeline";
import { type Context, useResult } from "../state/useResult";
import { useShortcuts } from "../state/useShortcuts";

const PAGE_ROWS = 200;
const DEFAULT_KINDS: Kind[] = ["operator", "range", "optimizer", "dataloader"];

export function CallsView({ context }: { context: Context }) {
  const { view, update, tree } = context;
  const kinds = view.callKinds.length ? view.callKinds : DEFAULT_KINDS;
  const hasDevice = tree.total.device_us !== null;
  const query = { kinds: kinds.join(), offset: String(view.offset), limit: String(PAGE_ROWS) };
  const request = useResult(context, "calls", query);
  const { data } = request;
  const columns = data ? columnsFor(data, hasDevice) : [];
  const pages = Math.max(Math.ceil((data?.count ?? 0) / PAGE_ROWS), 1);
  const page = Math.floor(view.offset / PAGE_ROWS) + 1;
  const turnTo = (wanted: number) =>
    update({ offset: (Math.min(Math.max(Math.round(wanted) || 1, 1), pages) - 1) * PAGE_ROWS });
  useShortcuts({ ",": () => turnTo(page - 1), ".": () => turnTo(page + 1) });

  return (
    <>
      <div class="toolbar spaced">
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
            <Notes notes={notes} />
            <Table
              key={offset}
              label="Calls"
              rows={calls}
              columns={columns}
              depth={(row) => row.depth}
              details={(row) => (
                <>
                  {row.shapes && <code>{shapesText(row.shapes)}</code>}
                  <OwnerLink name={row.module} context={context} />
                  <button
                    type="button"
                    class="link"
                    onClick={() =>
                      update({ page: "timeline", range: padded([row.start_us, row.end_us], 1) })
                    }
                  >
                    Show in the timeline
                  </button>
                </>
              )}
            />
            <footer class="totals">
              <span>
                Calls {Math.min(offset + 1, count).toLocaleString("en")} to{" "}
                {(offset + calls.length).toLocaleString("en")} of {count.toLocaleString("en")}, in
                the order they began
              </span>
            </footer>
          </>
        )}
      </Await>
    </>
  );
}

function columnsFor({ calls }: CallList, hasDevice: boolean): TableColumn<CallRow>[] {
  const onHost = (field: "host_us" | "host_self_us") => (row: CallRow) =>
    DEVICE_KINDS.includes(row.kind) ? null : row[field];
  const plain = (
    id: "step" | "thread",
    title: string,
    definition: string,
  ): TableColumn<CallRow> => ({
    ...{ id, title, definition },
    value: (row) => row[id],
    show: (row) => printable(String(row[id])),
  });
  const onDevice: TableColumn<CallRow>[] = [
    timeColumn(
      ["device_us", "Device", "Device work from it and the calls inside it."],
      (row) => row.device_us,
    ),
    timeColumn(
      ["self_device_us", "Self device", "Device work that it launched itself."],
      (row) => row.device_self_us,
    ),
  ];
  const shapes = textColumn<CallRow>(
    ["shapes", "Input shapes", "Of the inputs that are tensors."],
    (row) => shapesText(row.shapes),
  );
  return [
    nameColumn("Name"),
    textColumn(
      ["module", "Module", "The module or outside row that owns it."],
      (row) => row.module,
    ),
    phaseColumn(),
    plain("step", "Step", "The profiler's step."),
    plain("thread", "Thread", "The host thread, or the device stream."),
    {
      id: "start_us",
      title: "Start",
      definition: "From the trace's first event.",
      value: (row) => row.start_us,
      show: (row) => `${(row.start_us / 1000).toFixed(3)} ms`,
    },
    timeColumn(["host_us", "Host", "Host time with the calls inside it."], onHost("host_us")),
    timeColumn(["self_host_us", "Self host", "Host time without them."], onHost("host_self_us")),
    ...(hasDevice ? onDevice : []),
    ...(calls.some((row) => row.shapes) ? [shapes] : []),
  ];
}
