import { isReport } from "../../api/report";
import type { Overview, PhaseDetail, RowDetail, Top } from "../../generated/wire";
import { StepBars } from "../../shared/charts/StepBars";
import { meanOfStage } from "../../shared/charts/stepTimes";
import { Await } from "../../shared/components/Await";
import { Icon } from "../../shared/components/Icon";
import { Notes } from "../../shared/components/Notes";
import { Quantity } from "../../shared/components/Quantity";
import { ShowLink } from "../../shared/components/ShowLink";
import {
  capitalised,
  duration,
  meanCalls,
  printable,
  shapesText,
  timeText,
} from "../../shared/format";
import { MissingTime } from "../../shared/nodes/MissingTime";
import { hasTimes, isCode, type TreeNode } from "../../shared/nodes/node";
import { BEFORE_RECORDING_KEY } from "../../shared/nodes/outside";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { CodeFigures } from "./CodeFigures";
import { Flops, MemoryFigures, RoofFigures } from "./DetailFigures";
import { HeldUp, heldUpText } from "./HeldUp";
import { WhatIfControl } from "./WhatIfControl";

interface Props {
  context: ViewContext;
  /** What the views are about. If the selected row is a part, this is its owner. */
  node: TreeNode;
  /** The selected row, if it is in the grid. */
  row: TreeNode | undefined;
}

export function DetailPane({ context, node, row }: Props) {
  const { recording, tree, clock, choices, update } = context;
  const code = row && isCode(row) ? row : undefined;
  const isTimed = hasTimes(node);
  const overview = useResult(context, "overview", isTimed ? {} : null);
  const detail = useResult(context, "detail", isTimed && recording.has_trace ? {} : null);
  const canReplay = recording.has_trace && !isReport && node.key !== BEFORE_RECORDING_KEY;
  const whatIf = canReplay && (
    <WhatIfControl key={(code ?? node).key} context={context} node={code ?? node} />
  );
  const distinctArguments = new Set(node.members.map((row) => tree.modules[row]!.extra_repr));
  const moduleArguments = distinctArguments.size === 1 ? [...distinctArguments][0] : null;
  // A sum over several modules could count tied weights twice.
  const single = node.members.length === 1 ? tree.modules[node.members[0]!] : undefined;

  return (
    <aside class="detail" aria-label="Details" tabIndex={0}>
      <header>
        <h2>{printable((code ?? node).label)}</h2>
        <button
          type="button"
          class="button"
          aria-label="Hide details"
          title="Hide details (i)"
          onClick={() => update({ hidesDetails: true })}
        >
          <Icon name="close" />
        </button>
      </header>
      {code && (
        <>
          <CodeFigures context={context} node={code} />
          {whatIf}
          <h2 class="owner">{printable(node.label)}</h2>
        </>
      )}
      {node.className && (moduleArguments || node.className !== node.label) && (
        <code>
          {printable(node.className)}
          {moduleArguments && `(${moduleArguments.split("\n").map(printable).join("\n")})`}
        </code>
      )}
      {single?.parameters && single.trainable_parameters !== null ? (
        <p class="hint">
          Trainable parameters: {single.trainable_parameters.toLocaleString("en-US")} of{" "}
          {single.parameters.toLocaleString("en-US")}
        </p>
      ) : null}
      {choices.selected !== node.key && (
        <p class="hint">
          The selected row is a part of {printable(node.path)}. These figures and the other views
          are of all of it.
        </p>
      )}
      {row?.whole && (
        <p class="hint">
          The row shows only what is in no range or function. These figures and the other views
          include those too.
        </p>
      )}
      <MissingTime {...{ context, node }} />
      {isTimed && (
        <>
          {overview.data && (
            <div class="answer" aria-busy={overview.isLoading}>
              <HeldUp overview={overview.data} />
            </div>
          )}
          {!code && whatIf}
          <h3>
            {capitalised(clock)} time per step{choices.phase && ` in ${choices.phase}`}
            {choices.rangeName && ", in the range"}
          </h3>
          <Await request={overview}>
            {(data) => <StepBars overview={data} clock={clock} selected={node} />}
          </Await>
          {recording.has_trace ? (
            <Await request={detail}>
              {(data) => <Causes {...{ data, node, context }} overview={overview.data} />}
            </Await>
          ) : (
            <p class="hint">
              Operators, kernels, shapes and what-ifs need the trace, which is not here.
            </p>
          )}
          <Flops {...{ context, node }} />
          <RoofFigures node={node} />
          <MemoryFigures context={context} />
        </>
      )}
    </aside>
  );
}

interface CausesProps {
  data: RowDetail;
  overview: Overview | undefined;
  node: TreeNode;
  context: ViewContext;
}

function Causes({ data, overview, node, context }: CausesProps) {
  // Only for modules are the overview's stages the same as the phases.
  const criticalUs = ({ phase }: PhaseDetail) =>
    phase && overview?.critical && node.kind !== "outside"
      ? meanOfStage(overview, "critical", phase)
      : null;
  const missing = data.notes.filter((note) => note.code === "no_shapes");
  // The tree's figures can come from a whole summary while these come from a damaged trace.
  const saidAbove = new Set([...context.tree.notes, ...missing].map((note) => note.code));
  const ofTraceAlone = data.notes.filter((note) => !saidAbove.has(note.code));
  const showsInputs = node.kind !== "outside" && (data.inputs.length > 0 || missing.length > 0);
  return (
    <>
      <Notes notes={ofTraceAlone} />
      {showsInputs && (
        <section aria-label="Inputs">
          <h3 title="As the first operator in each forward call received them">Input shapes</h3>
          {data.inputs.map(({ operator, shapes, types }, index) => (
            <code key={index} title={printable(types?.join(", ") ?? "")}>
              {printable(operator)} {shapesText(shapes)}
            </code>
          ))}
          <Notes notes={missing} />
        </section>
      )}
      {data.phases.map((detail) => (
        <PhaseCauses
          key={detail.phase}
          detail={detail}
          criticalUs={criticalUs(detail)}
          steps={data.steps.length}
          context={context}
        />
      ))}
    </>
  );
}

interface PhaseProps {
  detail: PhaseDetail;
  criticalUs: number | null;
  steps: number;
  context: ViewContext;
}

function PhaseCauses({ detail, criticalUs, steps, context }: PhaseProps) {
  const { phase, bound } = detail;
  const title = capitalised(phase ?? "causes");
  const list = (label: string, view: "ops" | "kernels", rows: Top[]) =>
    rows.length > 0 && (
      <table aria-label={`${title}: ${label}`}>
        <caption>
          <span>{label}</span>
          {(!isReport || view === "ops") && <ShowLink target={{ view, phase }}>All</ShowLink>}
        </caption>
        <tbody>
          {rows.map((row) => (
            <tr key={row.name} style={{ "--share": row.time_us / rows[0]!.time_us }}>
              <th scope="row" title={printable(row.name)}>
                {view === "kernels" && !isReport ? (
                  <ShowLink target={{ view: "timeline", name: row.name }}>
                    {printable(row.short_name)}
                  </ShowLink>
                ) : (
                  printable(row.short_name)
                )}
              </th>
              <td class="hint">{row.calls !== null && `×${meanCalls(row.calls / steps)}`}</td>
              <td>
                <Quantity amount={duration(row.time_us / steps)} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    );
  const operators = detail.operators[context.clock];
  if (!operators.length && !detail.kernels.length) return null;
  return (
    <section class={`causes ${phase ?? "outside"}`} aria-label={title}>
      <h3>{title}</h3>
      {criticalUs !== null && <strong>{heldUpText(criticalUs)}</strong>}
      {bound && (
        <p class="hint">
          The device works {timeText(bound.device_us / steps)} for this, and idles{" "}
          {timeText(bound.idle_us / steps)} while the host is in it.
        </p>
      )}
      {list(`Operators by self ${context.clock} time`, "ops", operators)}
      {list("Kernels", "kernels", detail.kernels)}
    </section>
  );
}
