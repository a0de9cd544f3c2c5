import { isReport } from "../../api/report";
import type { Findings } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { Notes } from "../../shared/components/Notes";
import type { Fetched } from "../../shared/state/useRequest";
import type { ViewContext } from "../../shared/state/useResult";
import { FindingCard } from "./FindingCard";
import { Leads } from "./Leads";

interface Props {
  request: Fetched<Findings | undefined>;
  context: ViewContext;
}

export function FindingList({ request, context }: Props) {
  const { selected, choices, update } = context;
  // A report has only the findings of the whole step.
  const isNarrowed = !isReport && Boolean(selected || choices.phase);
  return (
    <section aria-label="Findings">
      <h2>Findings</h2>
      {isNarrowed && (
        <p class="hint">
          These are only about the selection.{" "}
          <button type="button" class="link" onClick={() => update({ selected: "", phase: null })}>
            Show all findings
          </button>
        </p>
      )}
      <Await request={request}>
        {({ findings, leads, steps, notes, verdict }) => (
          <>
            {!findings.length && (
              <p class="hint">
                None of the known problems was found{isNarrowed && " in it"}.
                {verdict &&
                  !isNarrowed &&
                  ` The ${choices.rangeName ? "range" : "step"} is bound by ${verdict.bound_by} (${verdict.percent.toFixed(0)}% of it).`}
              </p>
            )}
            <Leads leads={leads} steps={steps.length} />
            <ul>
              {findings.map((finding) => (
                <FindingCard key={finding.code} {...{ finding, steps, context }} />
              ))}
            </ul>
            <Notes notes={notes.filter((note) => note.code === "partial_findings")} />
          </>
        )}
      </Await>
    </section>
  );
}
