import { useMemo } from "preact/hooks";
import type { CollectiveRow, Place, RankRow, Ranks } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { Button } from "../../shared/components/Button";
import { Notes } from "../../shared/components/Notes";
import { meanOfStepsText, printable } from "../../shared/format";
import { perStep } from "../../shared/perStep";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import {
  callsColumn,
  nameColumn,
  rateColumn,
  sizeColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";
import type { NamedRow } from "../../shared/table/rows";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { HeatMap } from "./HeatMap";

const RANK_TIMES = [
  ["step_us", "Step", "Until its device work has ended, without the wait for earlier work."],
  ["compute_us", "Compute", "Time in which it computed."],
  ["communication_us", "Communication", "The sum of its collectives' times."],
  ["overlap_us", "Overlap", "Time in which it communicated and computed at once."],
  ["waiting_us", "Waiting", "Time in which it waited for a later rank or another stage."],
] as const;
const BUBBLE = [
  "bubble_us",
  "Bubble",
  "The part of waiting in which this stage of the pipeline was idle for another.",
] as const;
const LATENCIES = [
  ["mean_us", "Mean", "Of one call on one rank."],
  ["min_us", "Min", "The nearest to the transfer alone."],
  ["max_us", "Max", "With the longest wait."],
  ["transfer_us", "Transfer", "Without any waiting: the mean of each call's shortest time."],
] as const;

export function RanksView({ context }: { context: ViewContext }) {
  // Ranks are compared on one module or on all, never on a fold, a class or an outside row.
  const selected = context.selected?.kind === "module" ? context.selected : undefined;
  const clock = context.clock === "host" ? context.clock : undefined;
  // Only the server knows which recordings are of this job, so any of them may matter.
  const request = useResult(
    { ...context, selected },
    "ranks",
    { clock },
    context.listing.recordings,
  );
  return <Await request={request}>{(ranks) => <RanksAnswer {...{ ranks, context }} />}</Await>;
}

function RanksAnswer({ ranks, context }: { ranks: Ranks; context: ViewContext }) {
  const { choices, show } = context;
  const { straggler } = ranks;
  const steps = ranks.steps.length;
  const namedRanks = useMemo(
    () =>
      ranks.ranks.map((row) => ({
        ...row,
        name: `Rank ${row.rank}`,
        short_name: `Rank ${row.rank}`,
      })),
    [ranks],
  );
  const columns: TableColumn<RankRow & NamedRow>[] = [
    nameColumn("Rank"),
    textColumn(["worker", "Worker", "The start of its files' names."], (row) => row.worker),
    ...[...RANK_TIMES, ...(ranks.bubble_us === null ? [] : [BUBBLE])].map((heading) =>
      timeColumn<RankRow>(heading, (row) => perStep(row[heading[0]], steps)),
    ),
  ];
  // The least waiting first, so that a straggler is in sight among a thousand ranks.
  const table = useRows(context, namedRanks, columns, straggler ? "-waiting_us" : "name", () => "");
  const collectives = useMemo(
    () => ranks.collectives.map((row) => ({ ...row, name: row.kind, short_name: row.kind })),
    [ranks],
  );
  const collectiveColumns: TableColumn<CollectiveRow & NamedRow>[] = [
    nameColumn("Collective"),
    sizeColumn(
      ["bytes", "Size", "What a rank puts in. gloo needs record_shapes=True."],
      (row) => row.bytes,
    ),
    callsColumn(steps),
    ...LATENCIES.map((heading) => timeColumn<CollectiveRow>(heading, (row) => row[heading[0]])),
    rateColumn(
      ["bus_gbps", "Bus GB/s", "In the transfer, as nccl-tests counts it. It needs all ranks."],
      (row) => row.bus_gbps,
    ),
  ];

  const openRank = ({ recording }: RankRow, place?: Place | null) =>
    show({ view: "tree", row: choices.selected, recording, ...place });
  const slow = straggler ?? ranks.difference;
  const stragglerRow = ranks.ranks.find((row) => row.rank === slow?.rank);
  return (
    <div class="ranks" role="region" aria-label="Ranks" tabIndex={0}>
      <section class="headline" aria-label="Straggler">
        <h2>{printable(ranks.verdict)}</h2>
        {stragglerRow && (
          <p class="hint">
            A rank that waits long is not the slow one: it waits for another.{" "}
            <Button
              label={`Open rank ${stragglerRow.rank}`}
              onClick={() => openRank(stragglerRow, slow?.place)}
            />
          </p>
        )}
      </section>
      <Notes notes={ranks.notes} />
      {ranks.ranks.length > 1 && ranks.heat_map.length > 0 && (
        <HeatMap ranks={ranks} context={context} />
      )}
      <h2>
        Ranks <span class="hint">{meanOfStepsText(steps)}</span>
      </h2>
      <Table
        label="Ranks"
        {...table}
        details={(row) => <Button label="Open its tree" onClick={() => openRank(row)} />}
      />
      {collectives.length > 0 && (
        <>
          <h2>Collectives</h2>
          <Table
            label="Collectives"
            rows={collectives}
            columns={collectiveColumns}
            details={() => null}
          />
        </>
      )}
    </div>
  );
}
