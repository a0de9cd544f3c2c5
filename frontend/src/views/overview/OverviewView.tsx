import { CLOCK_VALUES, type DeviceTime, type Environment } from "../../generated/wire";
import { Legend, PhaseBar } from "../../shared/charts/PhaseBar";
import { StepBars } from "../../shared/charts/StepBars";
import { Await } from "../../shared/components/Await";
import { VerdictAndNotes } from "../../shared/critical/VerdictAndNotes";
import { capitalised, percentage, printable, timeText } from "../../shared/format";
import { peaksQuery } from "../../shared/state/peaks";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { FindingList } from "../findings/FindingList";
import { CauseBars } from "./CauseBars";

export function OverviewView({ context }: { context: ViewContext }) {
  const { selected, choices } = context;
  const subject = choices.rangeName ? "the range in each step" : "each step";
  // Critical time is split by cause in any case, and by stage when it is the chosen clock.
  const clocks = CLOCK_VALUES.filter((clock) => clock !== "critical" || clock === context.clock);
  const overview = useResult(context, "overview");
  const findings = useResult(context, "findings", peaksQuery(context.choices));
  return (
    <Await request={overview}>
      {(data) => (
        <div class="overview" role="region" aria-label="Overview" tabIndex={0}>
          <VerdictAndNotes context={context} verdict={data.verdict} notes={data.notes} />
          <div class="columns">
            <div>
              {data.critical && (
                <section aria-label="Critical time by cause">
                  <h2>
                    {selected || choices.phase ? "How the selection holds" : "What holds"} each step
                    up{choices.rangeName && ", in the range"}
                  </h2>
                  <CauseBars
                    overview={data}
                    isWholeStep={!selected && !choices.phase && !choices.rangeName}
                  />
                </section>
              )}
              {clocks
                .filter((clock) => data.spread[clock])
                .map((clock) => (
                  <section key={clock}>
                    <h2>
                      {capitalised(clock)} time of {subject}
                    </h2>
                    <StepBars overview={data} clock={clock} selected={selected} />
                  </section>
                ))}
              {data.device && (
                <Device
                  device={data.device}
                  steps={data.steps.length}
                  hasEarlierWork={data.per_step.some((step) => step.device_us?.before_recording)}
                />
              )}
            </div>
            <div>
              <FindingList request={findings} context={context} />
              <Recorded environment={data.environment} />
            </div>
          </div>
        </div>
      )}
    </Await>
  );
}

interface DeviceProps {
  device: DeviceTime;
  steps: number;
  hasEarlierWork: boolean;
}

function Device({ device, steps, hasEarlierWork }: DeviceProps) {
  const segments = [
    { label: "computing", colour: "compute", us: device.compute_us },
    {
      label: "exposed communication",
      colour: "communication",
      us: device.exposed_communication_us,
    },
    { label: "exposed copies", colour: "copy", us: device.exposed_copy_us },
    { label: "idle while data loads", colour: "data", us: device.idle_loading_data_us },
    { label: "otherwise idle", colour: "idle", us: device.idle_us - device.idle_loading_data_us },
  ].map((segment) => ({ ...segment, us: segment.us / steps }));
  const share = (us: number) => `${timeText(us / steps)} (${percentage(us, device.elapsed_us)})`;
  return (
    <section aria-label="The whole device">
      <h2>The whole device, per step</h2>
      <p>
        Busy {share(device.busy_us)} and idle {share(device.idle_us)} of{" "}
        {timeText(device.elapsed_us / steps)}.
      </p>
      <PhaseBar segments={segments} wholeUs={device.elapsed_us / steps} />
      <Legend segments={segments} />
      <p class="hint">
        Exposed means that nothing computed at the same time.
        {hasEarlierWork && " Work launched before recording counts here."}
      </p>
    </section>
  );
}

function Recorded({ environment }: { environment: Environment }) {
  const { devices, options, rank, world_size: ranks } = environment;
  const kinds = [...new Set(devices)].map(
    (name) =>
      `${devices.filter((device) => device === name).length} × ${printable(name) || "unnamed"}`,
  );
  return (
    <section>
      <h2>Recording</h2>
      <dl class="figures">
        <dt>Devices</dt>
        <dd>{kinds.join(", ") || "none listed"}</dd>
        <dt>Options</dt>
        <dd>{options.join(", ") || "none listed"}</dd>
        {rank !== null && (
          <>
            <dt>Rank</dt>
            <dd>{ranks === null ? rank : `${rank} of ${ranks}`}</dd>
          </>
        )}
      </dl>
    </section>
  );
}
