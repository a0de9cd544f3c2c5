import { STAGES_OF_A_STEP, meanOfStage } from "../../shared/charts/stepTimes";
import { Await } from "../../shared/components/Await";
import { percentage, timeText } from "../../shared/format";
import { wholeTime } from "../../shared/nodes/outside";
import { useResult, type ViewContext } from "../../shared/state/useResult";

/** A range's row has only its own code. This is all that ran in it, which needs the trace. */
export function WholeRange({ context, name }: { context: ViewContext; name: string }) {
  const { tree, clock, choices } = context;
  const request = useResult({ ...context, selected: undefined }, "overview", { range: name });
  return (
    <Await request={request}>
      {(overview) => {
        const us = STAGES_OF_A_STEP.reduce(
          (sum, stage) => sum + meanOfStage(overview, clock, stage),
          0,
        );
        return (
          <p class="whole-range">
            With all that it calls, {choices.phase ? `the range's ${choices.phase}` : "the range"}{" "}
            takes <b>{timeText(us)}</b>, or {percentage(us, wholeTime(tree, clock))} of all {clock}{" "}
            time.
          </p>
        );
      }}
    </Await>
  );
}
