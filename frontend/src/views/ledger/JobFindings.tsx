import type { JobFinding } from "../../generated/wire";
import { printable, sizeText, timeText } from "../../shared/format";
import { WithCommand } from "./WithCommand";

export function JobFindings({ findings }: { findings: JobFinding[] }) {
  return (
    <section class="job-findings" aria-label="Findings">
      <h2>
        Findings {findings.length > 0 && <span class="hint">with gains for the whole job</span>}
      </h2>
      {!findings.length && <p class="hint">None of the known problems was found.</p>}
      <ul>
        {findings.map((finding) => (
          <li key={finding.code} class="finding">
            <header>
              <h3>{printable(finding.title)}</h3>
              <strong>{gainText(finding)}</strong>
            </header>
            <p>{printable(finding.evidence)}</p>
            <p class="hint">
              <WithCommand text={finding.advice_pieces} />
            </p>
          </li>
        ))}
      </ul>
    </section>
  );
}

function gainText({ gain_us, gain_bytes }: JobFinding): string {
  if (gain_us === null) return `a fix frees up to ${sizeText(gain_bytes ?? 0)}`;
  return `a fix gains up to ${timeText(gain_us)}`;
}
