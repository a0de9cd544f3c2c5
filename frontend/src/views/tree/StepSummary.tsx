import type { TreeReply } from "../../generated/wire";
import { Legend, PhaseBar } from "../../shared/charts/PhaseBar";
import { Quantity } from "../../shared/components/Quantity";
import { counted, duration, printable, timeText } from "../../shared/format";
import { hasNote } from "../../shared/hasNote";
import { mfuText } from "../../shared/nodes/roof";
import type { ViewContext } from "../../shared/state/useResult";
import { outsideSegments, phaseSegments } from "./segments";
import { sumFigures } from "./sums";
import type { TreeModel } from "./useTree";

interface Props {
  context: ViewContext;
  reply: TreeReply;
  model: TreeModel;
}

/** The sum of the rows, and the step time where that is another figure. */
export function StepSummary({ context, reply, model: { forest, footer } }: Props) {
  const { tree, clock, rangeOfTree, choices } = context;
  const hasSteps = !hasNote(tree.notes, "no_steps");
  const ofRange = rangeOfTree && ` of the range “${printable(rangeOfTree)}”`;
  const inPhase = choices.phase ? ` in ${choices.phase}` : "";
  const details = [
    `${clock} time${ofRange}${inPhase} ${hasSteps ? "per step" : "in all"}`,
    tree.steps.length > 1 && `mean of ${counted(tree.steps.length, "step")}`,
    clock === "device" && printable(reply.environment.devices[0] ?? ""),
    mfuText(tree.total),
  ];
  const segments = [
    ...phaseSegments(sumFigures(forest.modules)),
    ...outsideSegments(forest.outside),
  ];
  return (
    <section class="step-summary" aria-label="Summary">
      <div>
        <h1>
          <Quantity amount={duration(footer.figures.total ?? 0)} />
          <small>{details.filter(Boolean).join(" · ")}</small>
        </h1>
        {(!footer.isStep || choices.phase) && (
          <p class="step-time hint">
            The {hasSteps ? "step" : "whole trace"} takes{" "}
            <b>{timeText(tree.total.step_us / tree.steps.length)}</b>.
          </p>
        )}
      </div>
      <div>
        <PhaseBar segments={segments} wholeUs={footer.wholeUs} />
        <Legend segments={segments} />
      </div>
    </section>
  );
}
