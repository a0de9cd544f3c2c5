/** The detail pane's FLOPs, roof and memory, which come from the summary. */

import { Fragment } from "preact";
import { PHASE_NAME_VALUES } from "../../generated/wire";
import { Notes } from "../../shared/components/Notes";
import {
  capitalised,
  flopsText,
  percentage,
  printable,
  sizeText,
  timeText,
} from "../../shared/format";
import { AwaitMemory } from "../../shared/memory/AwaitMemory";
import { MODULE_SIZES } from "../../shared/memory/sizes";
import type { TreeNode } from "../../shared/nodes/node";
import { roofShareText, roofTotal } from "../../shared/nodes/roof";
import { rateOf, totalWork } from "../../shared/nodes/work";
import type { ViewContext } from "../../shared/state/useResult";

const SHOWN_SIZES = ["parameter_bytes", "allocated_bytes", "retained_bytes", "peak_bytes"];

export function Flops({ context, node }: { context: ViewContext; node: TreeNode }) {
  const { tree, choices } = context;
  if (node.kind === "outside") return null;
  const phases = PHASE_NAME_VALUES.filter((phase) => node.work?.[phase].flops);
  return (
    <section aria-label="FLOPs">
      <h3>FLOPs per step</h3>
      {!phases.length && (
        <p class="hint">
          {!tree.has_shapes
            ? "Not counted: add record_shapes=True."
            : node.work
              ? "No matrix product, convolution or attention ran here."
              : "Unknown: the trace lacks some operators' arguments, or a graph replay hides them."}
        </p>
      )}
      <dl class="figures">
        {phases.map((phase) => {
          const work = totalWork(node.work, [phase])!;
          const rate = rateOf(work);
          return (
            <Fragment key={phase}>
              <dt>{capitalised(phase)}</dt>
              <dd>
                <b>{flopsText(work.flops)}FLOP</b>
                {rate && ` at ${flopsText(rate.perSecond)}FLOP/s`}
                {rate &&
                  choices.peakTflops &&
                  `, ${percentage(rate.perSecond, 1e12 * choices.peakTflops)} of the peak`}
                {rate && (
                  <div class="hint">
                    covers {percentage(rate.covered, 1)} of its {rate.clock} time
                  </div>
                )}
              </dd>
            </Fragment>
          );
        })}
      </dl>
    </section>
  );
}

export function RoofFigures({ node: { roofTimes = [] } }: { node: TreeNode }) {
  if (!roofTotal(roofTimes)) return null;
  return (
    <section aria-label="Roof">
      <h3>Least time per step</h3>
      <dl class="figures">
        {PHASE_NAME_VALUES.map((phase) => {
          const roof = roofTotal(roofTimes.filter((times) => times.phase === phase));
          return (
            roof && (
              <Fragment key={phase}>
                <dt>{capitalised(phase)}</dt>
                <dd>
                  <b>{timeText(roof.leastUs)}</b>, bound by {roof.bound}
                  <div class="hint">
                    {roofShareText(roof)} of its roof, with {timeText(roof.headroomUs)} of headroom.{" "}
                    {percentage(roof.formulaPercent, 100)} of its time has a formula.
                  </div>
                </dd>
              </Fragment>
            )
          );
        })}
      </dl>
    </section>
  );
}

export function MemoryFigures({ context }: { context: ViewContext }) {
  return (
    <AwaitMemory context={context}>
      {({ total, device, peak, notes }) => (
        <section aria-label="Memory">
          <h3>Memory{device && ` on ${printable(device)}`}</h3>
          <dl class="figures">
            {MODULE_SIZES.map(([field, title, definition]) => {
              const bytes = total[field];
              if (bytes === null || !SHOWN_SIZES.includes(field)) return null;
              return (
                <Fragment key={field}>
                  <dt title={definition}>{title}</dt>
                  <dd>
                    {sizeText(bytes)}
                    {field === "peak_bytes" && ` (${percentage(bytes, peak!.allocated_bytes)})`}
                  </dd>
                </Fragment>
              );
            })}
          </dl>
          <Notes notes={notes.filter((note) => note.code === "no_memory")} />
        </section>
      )}
    </AwaitMemory>
  );
}
