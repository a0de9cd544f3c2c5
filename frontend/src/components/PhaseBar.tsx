import { PHASES } from "../api/types";
import type { Figures } from "../logic/nodes";

interface Props {
  figures: Figures;
  outsideUs: number;
  wholeUs: number;
}

export function PhaseBar({ figures, outsideUs, wholeUs }: Props) {
  const parts = { ...figures, outside: outsideUs };
  return (
    <span class="phase-bar" aria-hidden="true">
      {[...PHASES, "outside" as const].map((part) =>
        parts[part] ? (
          <span key={part} class={part} style={{ width: `${(100 * parts[part]) / wholeUs}%` }} />
        ) : null,
      )}
    </span>
  );
}
