import type { Memory, MemoryTable } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { FilterBox } from "../../shared/components/FilterBox";
import { Notes } from "../../shared/components/Notes";
import { Switch } from "../../shared/components/Switch";
import { capitalised, printable, sizeText } from "../../shared/format";
import { AwaitMemory } from "../../shared/memory/AwaitMemory";
import { hasTimes } from "../../shared/nodes/node";
import type { ViewContext } from "../../shared/state/useResult";
import { LiveTable } from "../allocations/LiveTable";
import { MemoryChart } from "../allocations/MemoryChart";
import { OperatorsTable } from "../allocations/OperatorsTable";
import { Budget } from "./Budget";
import { ModulesTable } from "./ModulesTable";
import { FitAnswer, FitQuestion, usePrediction } from "./WillItFit";

const TABLES: [MemoryTable, string][] = [
  ["modules", "Modules"],
  ["budget", "Budget"],
  ["live", "Live"],
  ["operators", "Operators"],
];
const WHY_NO_MEMORY = new Set(["no_memory", "unusable_memory_events"]);

export function MemoryView({ context }: { context: ViewContext }) {
  return (
    <AwaitMemory context={context}>
      {(memory) => <MemoryAnswer {...{ memory, context }} />}
    </AwaitMemory>
  );
}

function MemoryAnswer({ memory, context }: { memory: Memory; context: ViewContext }) {
  const { choices, update, recording, selected } = context;
  const { peak, device, devices, notes } = memory;
  // A module without times has no known allocations either, only parameters.
  const isUnseen = selected !== undefined && !hasTimes(selected);
  const hasCurve = peak !== null && recording.has_trace && !isUnseen;
  const tables = TABLES.filter(([name]) =>
    name === "budget" ? memory.budget !== null : hasCurve || name === "modules",
  );
  const table = tables.find(([name]) => name === choices.memoryTable)?.[0] ?? "modules";
  const failure = memory.out_of_memory;
  const ranOut = failure && notes.find((note) => note.code === "out_of_memory");
  const relevant = notes.filter((note) => note.code !== "no_device_time" && note !== ranOut);
  const canReplay = hasCurve && !failure;
  const { isAsked, request } = usePrediction(context, memory, canReplay);
  const answer = isAsked && !request.error ? request.data : undefined;
  if (device === null) {
    return (
      <div class="notice">
        <h2>No memory in this recording</h2>
        <Notes notes={notes.filter((note) => WHY_NO_MEMORY.has(note.code))} />
      </div>
    );
  }
  return (
    <>
      <div class="toolbar spaced">
        <FilterBox text={choices.filter} onInput={(filter) => update({ filter })} />
        {devices.length > 1 && (
          <select
            aria-label="Device"
            value={device}
            onChange={(event) => update({ device: event.currentTarget.value, moment: null })}
          >
            {devices.map((name) => (
              <option key={name} value={name}>
                {printable(name)}
              </option>
            ))}
          </select>
        )}
        {tables.length > 1 && (
          <Switch
            label="Table"
            options={tables}
            isOn={(name) => name === table}
            onChoose={(memoryTable) => update({ memoryTable })}
          />
        )}
        {peak && (
          <span>
            {failure ? "Live" : "Peak"} on {printable(device)}:{" "}
            <b>{sizeText(peak.allocated_bytes)}</b> in step {peak.step}
            {peak.reserved_bytes !== null &&
              `, with up to ${sizeText(peak.reserved_bytes)} reserved`}
          </span>
        )}
        {hasCurve && (
          <Button
            label="Live at the peak"
            icon="focus"
            onClick={() => update({ moment: null, curveRange: null, memoryTable: "live" })}
          />
        )}
        {peak && !hasCurve && (
          <span class="hint">
            {isUnseen
              ? `${capitalised(selected.reasons.forward ?? "unknown")}: its allocations are unknown.`
              : "The curve needs the trace, which is not here."}
          </span>
        )}
      </div>
      <Notes notes={relevant} />
      {ranOut && <p class="out-of-memory warning">{printable(ranOut.message)}</p>}
      {peak && memory.budget && (
        <Budget budget={memory.budget} peakBytes={peak.allocated_bytes} largest={memory.largest} />
      )}
      {canReplay && <FitQuestion context={context} />}
      {hasCurve && (
        <div class="curve-and-answer">
          <MemoryChart
            {...{ context, device, failure }}
            change={answer && { checkpoint: answer.checkpoint, batch: answer.batch ?? undefined }}
            limitBytes={answer?.fit?.limit_bytes}
            momentUs={choices.moment ?? peak.time_us}
          />
          {isAsked && <FitAnswer request={request} />}
        </div>
      )}
      {(table === "modules" || table === "budget") && (
        <ModulesTable {...{ context, memory }} isBudget={table === "budget"} />
      )}
      {table === "live" && <LiveTable {...{ context, device }} />}
      {table === "operators" && <OperatorsTable {...{ context, device }} />}
    </>
  );
}
