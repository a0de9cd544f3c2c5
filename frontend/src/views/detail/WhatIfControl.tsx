import { useEffect, useRef, useState } from "preact/hooks";
import type { WhatIf } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { Notes } from "../../shared/components/Notes";
import { Switch } from "../../shared/components/Switch";
import { gainText } from "../../shared/critical/gain";
import { printable, timeText } from "../../shared/format";
import { isCode, type TreeNode } from "../../shared/nodes/node";
import { peaksQuery } from "../../shared/state/peaks";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { scopeText, targetOf } from "./whatIf";

/** The recording's other notes are above the tree already. */
const OWN_NOTES = ["empty_target", "earlier_work", "waits_for_workers"];

const SPEEDS: [factor: string, title: string][] = [
  ["2", "2× faster"],
  ["roof", "at its roof"],
  ["inf", "free"],
];

/** Asks for a replay only after a click. Give it the row's key, so that each row starts afresh. */
export function WhatIfControl({ context, node }: { context: ViewContext; node: TreeNode }) {
  const { phase, rangeName } = context.choices;
  const [factor, setFactor] = useState<string>();
  const faster = factor
    ? { faster: [`${targetOf(node)}=${factor}`], ...peaksQuery(context.choices) }
    : null;
  const hasRoof = typeof context.tree.total.rate?.least_us === "number";
  // A range holds modules and optimizers that are not below the owner of its row.
  const selected = node.kind === "range" ? undefined : context.selected;
  const request = useResult({ ...context, selected }, "whatif", faster);
  const limits = [phase && `in ${phase}`, rangeName && `in the range “${printable(rangeName)}”`];
  const section = useRef<HTMLElement>(null);
  useEffect(() => {
    if (request.data) section.current!.scrollIntoView({ block: "nearest" });
  }, [request.data]);
  return (
    <section ref={section} class="what-if" aria-label="What if">
      <div class="question">
        If this {isCode(node) && node.kind} were
        <Switch
          label="Speed"
          options={SPEEDS.filter(([option]) => hasRoof || option !== "roof")}
          isOn={(option) => option === factor}
          onChoose={(option) => setFactor(option === factor ? undefined : option)}
        />
        {limits.filter(Boolean).join(", ")}
      </div>
      <div aria-live="polite">
        {factor && (
          <Await request={request}>
            {(replay) => <Outcome replay={replay} scope={scopeText(node, context.selected!)} />}
          </Await>
        )}
      </div>
    </section>
  );
}

function Outcome({ replay, scope }: { replay: WhatIf; scope: string }) {
  const { step, assumptions, notes } = replay;
  const verdict = replay.new?.verdict;
  return (
    <>
      <p>
        Step {timeText(step.base_us)} → {replay.is_bound && "at least "}
        <b>{timeText(step.new_us)}</b>, <span class="gain">{gainText(replay)}.</span>
      </p>
      <Notes notes={notes.filter((note) => OWN_NOTES.includes(note.code))} />
      {verdict && <p>{printable(verdict.sentence)}</p>}
      <small class="hint">
        {scope} {assumptions}
      </small>
    </>
  );
}
