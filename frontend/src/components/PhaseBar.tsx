import { PHASES } from "../api/types";
import { duration } from "../logic/format";
import type { Figures, Node } from "../logic/nodes";
import { Quantity } from "./Quantity";

export interface Part {
  label: string;
  colour: string;
  us: number;
}

export function phaseParts(figures: Figures): Part[] {
  return PHASES.map((phase) => ({ label: phase, colour: phase, us: figures[phase] ?? 0 }));
}

/** Gradient sync stands out, since it is where a distributed run's communication mostly is. */
export function outsideParts(node: Node): Part[] {
  const syncUs =
    [node, ...node.children].find((it) => it.label === "gradient sync")?.figures.total ?? 0;
  return [
    { label: "gradient sync", colour: "communication", us: syncUs },
    {
      label: syncUs ? "rest outside modules" : "outside modules",
      colour: "outside",
      us: node.figures.total! - syncUs,
    },
  ];
}

export function PhaseBar({ parts, wholeUs }: { parts: Part[]; wholeUs: number }) {
  return (
    <span class="phase-bar" aria-hidden="true">
      {parts
        .filter((part) => part.us)
        .map(({ label, colour, us }) => (
          <span key={label} class={colour} style={{ width: `${(100 * us) / wholeUs}%` }} />
        ))}
    </span>
  );
}

export function Legend({ parts }: { parts: Part[] }) {
  return (
    <ul class="legend">
      {parts
        .filter((part) => part.us)
        .map(({ label, colour, us }) => (
          <li key={label} class={`swatch ${colour}`}>
            {label} <Quantity amount={duration(us)} />
          </li>
        ))}
    </ul>
  );
}
