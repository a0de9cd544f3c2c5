import { type Clock, PHASES, type TreeReply } from "../api/types";
import { counted, duration, printable } from "../logic/format";
import { type Figures, stepTime } from "../logic/nodes";
import { PhaseBar } from "./PhaseBar";
import { Quantity } from "./Quantity";

interface Props {
  reply: TreeReply;
  clock: Clock;
  modules: Figures;
  outsideUs: number;
}

export function StepSummary({ reply: { tree, environment }, clock, modules, outsideUs }: Props) {
  const stepUs = stepTime(tree, clock);
  const hasSteps = !tree.notes.some((note) => note.code === "no_steps");
  const details = [
    tree.step_count > 1 && `mean of ${counted(tree.step_count, "step")}`,
    clock === "device" && printable(environment.devices[0] ?? ""),
  ];
  const parts = { ...modules, outside: outsideUs };
  return (
    <section class="step-summary" aria-label="The step">
      <h1>
        <Quantity amount={duration(stepUs)} />
        <small>
          {[`${clock} time ${hasSteps ? "per step" : "in all"}`, ...details]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </h1>
      <div>
        <PhaseBar figures={modules} outsideUs={outsideUs} wholeUs={stepUs} />
        <ul class="legend">
          {[...PHASES, "outside" as const].map((part) =>
            parts[part] ? (
              <li key={part} class={part}>
                {part === "outside" ? "outside modules" : part}{" "}
                <Quantity amount={duration(parts[part])} />
              </li>
            ) : null,
          )}
        </ul>
      </div>
    </section>
  );
}
