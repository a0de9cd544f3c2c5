import { Fragment } from "preact";
import { PHASE_NAME_VALUES } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { capitalised, timeText } from "../../shared/format";
import type { TreeNode } from "../../shared/nodes/node";
import { canSelectRange, selectRange } from "../../shared/state/selectRange";
import type { ViewContext } from "../../shared/state/useResult";
import { WholeRange } from "./WholeRange";

/** The times of a range's or a function's row. */
export function CodeFigures({ context, node }: { context: ViewContext; node: TreeNode }) {
  const { recording, clock, choices, update } = context;
  const phases = PHASE_NAME_VALUES.filter((phase) => !choices.phase && node.figures[phase]);
  const offersRange = canSelectRange(node, choices);
  return (
    <section class="code-figures" aria-label={capitalised(node.kind)}>
      {offersRange && recording.has_trace && !choices.rangeName && (
        <WholeRange key={node.label} context={context} name={node.label} />
      )}
      <p class="hint">
        This row has the {clock} time per step{choices.phase && ` in ${choices.phase}`}{" "}
        {node.outsideRow
          ? `that the ${node.kind} spends in “${node.outsideRow}”.`
          : `of the ${node.kind}'s own code, without the modules and the optimizer that it calls.`}
      </p>
      <dl class="figures">
        {[...phases, "total" as const, "self" as const].map((figure) => (
          <Fragment key={figure}>
            <dt>{capitalised(figure)}</dt>
            <dd>{timeText(node.figures[figure]!)}</dd>
          </Fragment>
        ))}
        {clock !== "critical" && node.figures.critical !== null && (
          <>
            <dt>Critical</dt>
            <dd>{timeText(node.figures.critical)}</dd>
          </>
        )}
      </dl>
      {offersRange && (
        <Button label="Select this range" icon="range" onClick={() => update(selectRange(node))} />
      )}
    </section>
  );
}
